import { groupedBy } from '../lookup';
import { distinctNames } from './distinct-names';
import type { Animation } from './frame-set';

/** The look-behind starts a match only at a number's first digit, so that a long name is read once. */
const LAST_NUMBER = /(?<!\d)(\d+)(\.[a-z][a-z\d]*)?$/i;

/** "walk_07.png" is number 7 of "walk_". */
export function splitNumber(name: string): { stem: string; number: number } | undefined {
  const match = LAST_NUMBER.exec(name);
  return match ? { stem: name.slice(0, match.index), number: Number(match[1]) } : undefined;
}

/** An animation for each run of two or more names that differ only in the number at their end. */
export function numberedAnimations(names: readonly string[]): Animation[] {
  const numbered = names.flatMap((name, at) => {
    const parts = splitNumber(name);
    return parts ? { ...parts, at } : [];
  });
  const runs = [...groupedBy(numbered, ({ stem }) => stem)].filter(([, members]) => members.length > 1);
  const titles = distinctNames(runs.map(([stem]) => stem.replace(/[-_./ ]{1,3}$/, '') || 'all'));
  return runs.map(([stem, members], index) => ({
    name: titles[index] ?? stem,
    frames: members.sort((a, b) => a.number - b.number).map(({ at }) => at),
  }));
}
