import type { ClipResult, PackReport } from '#shared/pack/job';
import { groupNotes, groupRemarks } from '#shared/pack/remarks';
import { counted, formatCount } from '../ui/numbers';

/** Such as "Exported 12 clips: 3 baked, 9 unchanged. 14 files written." */
export function summarise({ results, written, removed }: PackReport): string {
  const countOf = (wanted: ClipResult['status']): number =>
    results.filter(({ status }) => status === wanted).length;
  const counts = { baked: countOf('baked'), unchanged: countOf('kept'), failed: countOf('failed') };
  const parts = Object.entries(counts).flatMap(([word, count]) =>
    count > 0 ? `${formatCount(count)} ${word}` : [],
  );
  const removal = removed.length > 0 ? `, ${formatCount(removed.length)} removed` : '';
  const done = counts.failed > 0 ? `${formatCount(results.length - counts.failed)} of ` : '';
  const clips = done + counted(results.length, 'clip');
  return `Exported ${clips}: ${parts.join(', ')}. ${counted(written.length, 'file')} written${removal}.`;
}

/** The effects' warnings, and what the bakes and the targets changed or could not do. */
export function notesOn({ results, notes }: PackReport): string[] {
  const remarks = [...groupRemarks(results, ({ warnings }) => warnings), ...groupNotes(results)];
  return [...remarks.map(({ subject, text }) => `${subject}: ${text}`), ...notes];
}
