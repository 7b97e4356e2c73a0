import type { ClipResult } from './job';

const MOST_NAMED = 3;

export interface Remark {
  /** The effect's file, and which of its clips unless it holds for all. */
  readonly subject: string;
  readonly text: string;
}

/** What `pick` gives for each clip, with what an effect's variants have in common said once. */
export function groupRemarks(
  results: readonly ClipResult[],
  pick: (result: ClipResult) => readonly string[],
): Remark[] {
  const files = new Map<string, { clips: number; remarks: Map<string, string[]> }>();
  for (const result of results.filter(({ status }) => status !== 'skipped')) {
    const group = files.get(result.file) ?? { clips: 0, remarks: new Map<string, string[]>() };
    files.set(result.file, group);
    group.clips++;
    for (const text of new Set(pick(result))) {
      const names = group.remarks.get(text) ?? [];
      group.remarks.set(text, names);
      names.push(result.name);
    }
  }
  return [...files].flatMap(([file, { clips, remarks }]) =>
    [...remarks].map(([text, names]) => {
      const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
      const which = names.length === clips ? '' : ` (${names.slice(0, MOST_NAMED).join(', ')}${more})`;
      return { subject: file + which, text };
    }),
  );
}
