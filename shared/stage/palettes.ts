/** Four colours as `#rrggbb`, evenly spaced, from the deepest to the brightest. */
export type Stops = readonly [string, string, string, string];

/** Light is added on black, so even the deepest stop has to show. */
export const PALETTES = {
  ember: ['#8f1d2c', '#e8451f', '#ffa630', '#fff1c9'],
  aurora: ['#5b2bc9', '#1791c8', '#2fe6a0', '#e4ffd1'],
  glacier: ['#1f3fb0', '#2d86f0', '#7fd8ff', '#f2fcff'],
  orchid: ['#4d23b8', '#b52fd6', '#ff6fb1', '#ffe3ec'],
  dusk: ['#3a35b5', '#c23a8e', '#ff8a4d', '#ffe9a8'],
  lagoon: ['#0b5c86', '#00b0b0', '#ffb08a', '#fff4e0'],
  moss: ['#136146', '#3fa63c', '#bfe04a', '#fdfbd2'],
  gold: ['#7a4514', '#c98a26', '#f6cf6b', '#fffaea'],
  silver: ['#46506b', '#8490ab', '#c6cede', '#ffffff'],
} as const satisfies Record<string, Stops>;

export type PaletteName = keyof typeof PALETTES;
export const PALETTE_NAMES = Object.keys(PALETTES) as PaletteName[];

/** `own` leaves each world the gradient that it was drawn with. */
export type Palette = 'own' | PaletteName | Stops;

const isStop = (value: unknown): value is string => typeof value === 'string' && /^#[\da-f]{6}$/i.test(value);

export function checkedPalette(value: unknown): Palette {
  if (!Array.isArray(value)) return PALETTE_NAMES.find((name) => name === value) ?? 'own';
  const stops = value.filter(isStop).map((stop) => stop.toLowerCase());
  return value.length === 4 && stops.length === 4 ? (stops as unknown as Stops) : 'own';
}

export function stopsOfPalette(palette: Palette): Stops | undefined {
  if (palette === 'own') return undefined;
  return typeof palette === 'string' ? PALETTES[palette] : palette;
}
