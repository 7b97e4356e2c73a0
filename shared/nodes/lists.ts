import { LIMITS } from '../document/limits';
import { isF32, isVec2, type Vec2 } from '../document/values';
import { rowStart, symbol, tableAt, tweakableLiteral } from '../ir/expr';
import { add, mul, rem, vec2 } from '../ir/ops';
import type { TableRow } from '../ir/types';
import { remembering } from '../lookup';
import { counted, figure } from '../messages';
import { defineNode } from './definition';
import type { OptionSpec } from './options';

export type List = readonly number[] | readonly Vec2[];

function isList(given: unknown): boolean {
  if (!Array.isArray(given) || given.length === 0 || given.length > LIMITS.listValues) return false;
  return given.every(isF32) || given.every(isVec2);
}

const VALUES_OPTION: OptionSpec<List> = {
  editor: 'list',
  default: [0, 1],
  help: 'Numbers, or pairs of them such as [10, 0].',
  // prettier-ignore
  choices: [[0, 1], [3, -2, 0.5], [[10, 0], [0, -20], [5, 5]]],
  fixFor: (given) =>
    isList(given)
      ? undefined
      : `Write a list of 1 to ${figure(LIMITS.listValues)} numbers, or of pairs [x, y].`,
  summary: (values) => counted(values.length, 'value'),
};

/** A list may be long, and is compiled again with each edit of its effect. */
const rowOf = remembering((values: List): TableRow => ({
  key: `list ${values.join(' ')}`,
  samples: Float32Array.from(values.flat()),
}));

export const LIST_NODES = [
  defineNode({
    kind: 'gen.list',
    title: 'Value from list',
    help: 'Gives each particle the entry at its spawn index, and starts again after the last.',
    keywords: ['array', 'table', 'per particle', 'data', 'sequence'],
    options: { values: VALUES_OPTION },
    outputs: { out: { types: ['f32', 'vec2'], help: "The particle's entry." } },
    build: (_, { options: { values } }) => {
      const hasPairs = typeof values[0] !== 'number';
      const entry = rem(symbol('spawnIndex'), tweakableLiteral('u32', values.length));
      const first = add(rowStart(rowOf(values)), hasPairs ? mul(entry, 2) : entry);
      return { out: hasPairs ? vec2(tableAt(first), tableAt(add(first, 1))) : tableAt(first) };
    },
  }),
];
