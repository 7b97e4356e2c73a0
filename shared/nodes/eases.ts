import { sampleRow } from '../ir/sample-row';
import type { TableRow } from '../ir/types';
import { present } from '../lookup';
import { type EaseName, EASES } from '../ramps/ease-functions';
import { choice } from './options';

export const EASE_OPTION = choice(
  [...EASES.keys()] as [EaseName, ...EaseName[]],
  'The pace of the change: "in" starts slowly, "out" ends slowly.',
);

const sampled = new Map<string, TableRow>();

export function easeRow(name: string): TableRow {
  const row = sampled.get(name) ?? sampleRow(name, present(EASES.get(name), `the ease ${name}`));
  sampled.set(name, row);
  return row;
}
