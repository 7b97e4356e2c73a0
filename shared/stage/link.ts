import { checkedSetup, CONTROL_NAMES, type StageSetup, type WorldChoice } from './setup';

/** In the order in which a link lists them. Links are passed around, so a key never changes its meaning. */
const KEYS: Readonly<Record<keyof StageSetup, string>> = {
  world: 'w',
  variant: 'v',
  count: 'n',
  size: 'z',
  glow: 'g',
  trails: 't',
  force: 'f',
  damping: 'd',
  speed: 's',
  palette: 'p',
  seed: 'r',
  pointerMode: 'm',
  isAdaptive: 'q',
  text: 'x',
};

const STOP_SEPARATOR = '-';

function spell(value: NonNullable<StageSetup[keyof StageSetup]>): string {
  if (typeof value === 'object') return value.map((stop) => stop.slice(1)).join(STOP_SEPARATOR);
  return String(typeof value === 'boolean' ? Number(value) : value);
}

/** With its `#`. What is not set is left out. */
export function hashOf(setup: Partial<StageSetup>): string {
  const fields = new URLSearchParams();
  for (const [name, key] of Object.entries(KEYS)) {
    const value = setup[name as keyof StageSetup];
    if (value !== undefined) fields.set(key, spell(value));
  }
  return `#${fields.toString()}`;
}

/** Takes a hash, with or without its `#`, or a whole address. Whatever it holds, the set-up is valid. */
export function setupOfHash(hash: string, worlds: readonly WorldChoice[]): StageSetup {
  const fields = new URLSearchParams(hash.slice(hash.indexOf('#') + 1).trim());
  const text = (name: keyof StageSetup): string | undefined => fields.get(KEYS[name]) ?? undefined;
  const number = (name: keyof StageSetup): number => Number.parseFloat(text(name) ?? '');
  const palette = text('palette') ?? '';
  const stops = palette.split(STOP_SEPARATOR).map((digits) => `#${digits}`);
  return checkedSetup(
    {
      ...Object.fromEntries(CONTROL_NAMES.map((name) => [name, number(name)])),
      world: text('world'),
      variant: text('variant'),
      palette: stops.length > 1 ? stops : palette,
      seed: number('seed'),
      pointerMode: text('pointerMode'),
      isAdaptive: text('isAdaptive') !== '0',
      text: text('text'),
    },
    worlds,
  );
}
