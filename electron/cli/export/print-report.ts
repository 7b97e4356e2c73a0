import { counted } from '#shared/messages';
import { type ClipResult, type EffectResult, hasFailures, type PackReport } from '#shared/pack/job';
import { groupNotes, groupRemarks, resultsToTell } from '#shared/pack/remarks';
import { printJson } from '../output';
import type { ExportOptions } from './export-options';
import type { Source } from './read-source';

const STATUS_WORDS = {
  baked: 'baked',
  compiled: 'compiled',
  kept: 'up to date',
  skipped: 'left out',
  failed: 'failed',
};

/** Such as "3 clips: 1 baked, 2 up to date." `verb` is what a dry run would do. */
function tallyOf(results: readonly (ClipResult | EffectResult)[], noun: string, verb: string): string {
  const tally = Object.entries({ due: `to ${verb}`, ...STATUS_WORDS }).flatMap(([wanted, words]) => {
    const { length } = results.filter(({ status }) => status === wanted);
    return length > 0 ? [`${length} ${words}`] : [];
  });
  return `${counted(results.length, noun)}${tally.length > 0 ? `: ${tally.join(', ')}` : ''}.`;
}

function summaryOf(
  { results, effects, clips, dropped, written, removed }: PackReport,
  source: Source,
  options: ExportOptions,
): string[] {
  const having = (wanted: ClipResult['status']): ClipResult[] =>
    results.filter(({ status }) => status === wanted);
  const clipsLine = [
    ...(results.length > 0 || effects.length === 0 ? [tallyOf(results, 'clip', 'bake')] : []),
    ...(effects.length > 0 ? [tallyOf(effects, 'live effect', 'compile')] : []),
  ].join(' ');
  if (options.dryRun) {
    return [
      ...having('due').map(({ name }) => `Would bake ${name}`),
      ...effects.flatMap(({ name, status }) => (status === 'due' ? [`Would compile ${name}`] : [])),
      ...dropped.map((name) => `Would remove ${name}`),
      `${clipsLine} Nothing was written.`,
    ];
  }
  if (options.shard)
    return [`${clipsLine} Copy every shard's ${options.out} into one, and run this without --shard.`];
  const [clip] = clips;
  if (source.kind === 'effect' && effects.length === 0) {
    if (!clip || having('failed').length > 0) return [];
    const what = `${clip.loop ? 'a loop of ' : ''}${counted(clip.frames, 'frame')} of ${clip.size.join('×')} at ${clip.fps} fps`;
    return [written.length > 0 ? `Wrote ${what} to ${options.out}` : `${options.out} already has ${what}`];
  }
  const removal = removed.length > 0 ? `, and removed ${removed.length}` : '';
  return [`${clipsLine} Wrote ${counted(written.length, 'file')} to ${options.out}${removal}.`];
}

/** `path` is what the command was given. */
export function printReport(report: PackReport, source: Source, path: string, options: ExportOptions): void {
  const { results, effects, clips, files, written, removed, dropped } = report;
  const isPack = source.kind === 'pack';
  const lines = (kind: 'error' | 'warning', pick: (result: ClipResult) => readonly string[]): string[] =>
    groupRemarks(resultsToTell(report), pick).map(
      ({ subject, text }) => `${isPack ? subject : path}: ${kind}: ${text}`,
    );
  const errors = [...lines('error', ({ error }) => error?.split('\n') ?? []), ...report.errors];
  const notes = [
    ...groupNotes(results).map(({ subject, text }) => (isPack ? `${subject}: ${text}` : text)),
    ...report.notes,
  ];
  // A run that changes nothing would only repeat the notes of the last.
  const hasNews = written.length > 0 || results.some(({ status }) => status === 'baked');
  const remarks = [
    ...lines('warning', ({ warnings }) => warnings),
    ...(hasNews && !options.json ? notes : []),
    ...errors,
  ];
  for (const remark of remarks) console.error(remark);
  if (!options.json) return summaryOf(report, source, options).forEach((line) => console.log(line));
  const error = errors.join('\n') || undefined;
  printJson({
    ok: !hasFailures(report),
    error,
    clips,
    files,
    notes,
    results,
    effects,
    written,
    removed,
    dropped,
  });
}
