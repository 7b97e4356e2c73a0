import type { Pack } from '#shared/pack/pack';
import type { Draw, Draws } from './draw';

const entryOf = ({ effects }: Pack, draw: Draw) => draw.below(effects.length);
const scopeOf = ({ effects }: Pack, draw: Draw) => draw.one(['defaults', ...effects.keys()]);

/** One of these fields, set or cleared. */
function fieldOf(fields: Record<string, unknown>, draw: Draw) {
  const key = draw.key(fields);
  return [key, draw.below(3) ? fields[key] : undefined];
}

export const PACK_DRAWS: Draws<Pack> = {
  setPackField: (_, draw) =>
    fieldOf(
      { name: draw.text(), targets: draw.some(['grid', 'gif']), pageSize: [512, 256], zip: true },
      draw,
    ),
  setEntryField: (pack, draw) => [
    entryOf(pack, draw),
    ...draw.one([fieldOf({ name: draw.name() }, draw), ['file', `${draw.name()}.sparkloom`]]),
  ],
  setSetting: (pack, draw) => [
    scopeOf(pack, draw),
    ...fieldOf({ fps: 24, size: [64, 32], loop: draw.flag(), pattern: '{name}_{row}' }, draw),
  ],
  setKnob: (pack, draw) => [
    scopeOf(pack, draw),
    ...fieldOf({ wind: draw.number(), [draw.name()]: draw.point() }, draw),
  ],
  setVariants: (pack, draw) => [
    scopeOf(pack, draw),
    ...fieldOf({ seeds: draw.one([[], [1, 2]]), knobs: { wind: [0, 4] }, rows: { ice: { wind: 1 } } }, draw),
  ],
  addEffects: (_, draw) => [draw.some(['fire.sparkloom', 'fx/Fire.sparkloom', 'my rain.sparkloom'])],
  duplicateEntry(pack, draw) {
    const index = entryOf(pack, draw);
    return [index, pack.effects[index]];
  },
  removeEntry: (pack, draw) => [entryOf(pack, draw)],
  moveEntry: (pack, draw) => [entryOf(pack, draw), entryOf(pack, draw)],
};
