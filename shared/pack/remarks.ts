import type { ClipResult, PackReport } from './job';

const MOST_NAMED = 3;
/** Notes that differ only in this figure are one note, of which the largest is true for all. */
const UPPER_BOUND = /(?<=up to )[\d.]+/;

export interface Remark {
  /** The effects' files, each with which of its clips unless it holds for all. */
  readonly subject: string;
  readonly text: string;
}

type Picker = (result: ClipResult) => readonly string[];

const isLookedAt = ({ status }: ClipResult): boolean => status !== 'skipped';

export const firstFew = (names: readonly string[]): string =>
  names.slice(0, MOST_NAMED).join(', ') +
  (names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '');

function groupBy(results: readonly ClipResult[], keysOf: Picker): Map<string, ClipResult[]> {
  const groups = new Map<string, ClipResult[]>();
  for (const result of results) {
    for (const key of new Set(keysOf(result))) {
      const group = groups.get(key) ?? [];
      groups.set(key, group);
      group.push(result);
    }
  }
  return groups;
}

const byFile = (results: readonly ClipResult[]): Map<string, ClipResult[]> =>
  groupBy(results, ({ file }) => [file]);

const subjectOf = (file: string, clips: readonly ClipResult[], outOf: number | undefined): string =>
  clips.length === outOf ? file : `${file} (${firstFew(clips.map(({ name }) => name))})`;

/** The clips' results, and as more of them the compiled effects that fared otherwise than their clips. */
export function resultsToTell({ results, effects }: Pick<PackReport, 'results' | 'effects'>): ClipResult[] {
  const untold = effects.filter(
    ({ file, error }) =>
      !results.some((clip) => clip.file === file && isLookedAt(clip) && (!error || clip.error === error)),
  );
  const asClips = untold.map(({ status, ...rest }): ClipResult => ({
    ...rest,
    status: status === 'compiled' ? 'baked' : status,
    notes: [],
  }));
  return [...results, ...asClips];
}

/** What `pick` gives for each clip, with what an effect's variants have in common said once. */
export function groupRemarks(results: readonly ClipResult[], pick: Picker): Remark[] {
  return [...byFile(results.filter(isLookedAt))].flatMap(([file, all]) =>
    [...groupBy(all, pick)].map(([text, clips]) => ({ subject: subjectOf(file, clips, all.length), text })),
  );
}

/** The clips' notes, each said once for the whole pack. */
export function groupNotes(results: readonly ClipResult[]): Remark[] {
  const noted = results.filter(isLookedAt);
  const files = byFile(noted);
  const kindOf = (note: string): string => note.replace(UPPER_BOUND, '');
  const boundOf = (note: string): number => Number(UPPER_BOUND.exec(note)?.[0] ?? 0);
  return [...groupBy(noted, ({ notes }) => notes.map(kindOf))].map(([kind, clips]) => {
    const text = clips
      .flatMap(({ notes }) => notes.filter((note) => kindOf(note) === kind))
      .reduce((worst, note) => (boundOf(note) > boundOf(worst) ? note : worst));
    if (clips.length === results.length && files.size > 1) return { subject: 'Every clip', text };
    const subjects = [...byFile(clips)].map(([file, some]) => subjectOf(file, some, files.get(file)?.length));
    return { subject: firstFew(subjects), text };
  });
}
