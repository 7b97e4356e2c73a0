import { counted, figure } from '#shared/messages';
import type { ClipResult, EffectResult, PackReport } from '#shared/pack/job';
import { groupNotes, groupRemarks, resultsToTell } from '#shared/pack/remarks';

function tally(results: readonly (ClipResult | EffectResult)[], noun: string): string {
  const countOf = (wanted: string): number => results.filter(({ status }) => status === wanted).length;
  const counts = {
    baked: countOf('baked'),
    compiled: countOf('compiled'),
    unchanged: countOf('kept'),
    failed: countOf('failed'),
  };
  const parts = Object.entries(counts).flatMap(([word, count]) =>
    count > 0 ? `${figure(count)} ${word}` : [],
  );
  const done = counts.failed > 0 ? `${figure(results.length - counts.failed)} of ` : '';
  return `${done}${counted(results.length, noun)}: ${parts.join(', ')}`;
}

/** Such as "Exported 12 clips: 3 baked, 9 unchanged. 14 files written." */
export function summarise({ results, effects, written, removed }: PackReport): string {
  const tallies = [
    ...(results.length > 0 || effects.length === 0 ? [tally(results, 'clip')] : []),
    ...(effects.length > 0 ? [tally(effects, 'live effect')] : []),
  ];
  const removal = removed.length > 0 ? `, ${figure(removed.length)} removed` : '';
  return `Exported ${tallies.join('; ')}. ${counted(written.length, 'file')} written${removal}.`;
}

/** The effects' warnings, and what the bakes and the targets changed or could not do. */
export function notesOn(report: PackReport): string[] {
  const { results, notes } = report;
  const remarks = [
    ...groupRemarks(resultsToTell(report), ({ warnings }) => warnings),
    ...groupNotes(results),
  ];
  return [...remarks.map(({ subject, text }) => `${subject}: ${text}`), ...notes];
}
