import { capitalised } from '#shared/messages';

/** Words that the file shortens, or spells another way than the window does. */
const IN_FULL = new Map(
  Object.entries({
    pos: 'position',
    vel: 'velocity',
    rot: 'rotation',
    dir: 'direction',
    cond: 'condition',
    color: 'colour',
    center: 'centre',
  }),
);

/** `countMin` as `Count min`. */
export function labelOf(name: string): string {
  const words = name
    .replace(/(?<=[a-z])[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/\S+/g, (word) => IN_FULL.get(word) ?? word);
  return capitalised(words);
}

const SETTING_LABELS: Record<string, string> = {
  rateOverDistance: 'Per distance',
  pathScale: 'Scale',
  pathSpeed: 'Speed',
  pathOffset: 'Offset',
  fps: 'Frame rate',
};

/** What the inspector calls a field of a system, its emitter or its sprite. */
export const settingLabel = (setting: string): string => SETTING_LABELS[setting] ?? labelOf(setting);
