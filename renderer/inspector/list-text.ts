import type { List } from '#shared/nodes/lists';

/** The entries in a text such as "3, -2 .5" or "[10, 0], [0, -20]". What is not a number gives NaN. */
export function parseList(text: string): (number | number[])[] {
  const entries = text.matchAll(/\[([^[\]]*)\]|[^\s,]+/g);
  return Array.from(entries, ([entry, inside]) => inside?.match(/[^\s,]+/g)?.map(Number) ?? Number(entry));
}

/** Numbers run on, and each pair has a line. */
export const listText = (list: List): string =>
  list
    .map((entry) => (typeof entry === 'number' ? entry : `[${entry.join(', ')}]`))
    .join(typeof list[0] === 'number' ? ', ' : '\n');
