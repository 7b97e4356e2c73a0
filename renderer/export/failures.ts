import type { PackReport } from '#shared/pack/job';
import { asSentence } from '#shared/pack/outline';
import { resultsToTell } from '#shared/pack/remarks';

export interface Failure {
  /** Those that failed for this reason. None, if a whole target did. */
  readonly clips: readonly string[];
  readonly message: string;
}

/** A broken effect fails all of its clips alike, and is told once. */
export function failuresOf(report: PackReport): Failure[] {
  const byCause = new Map<string, { clips: string[]; message: string }>();
  for (const { name, file, error } of resultsToTell(report)) {
    if (error === undefined) continue;
    const cause = JSON.stringify([file, error]);
    const failure = byCause.get(cause) ?? { clips: [], message: asSentence(error) };
    byCause.set(cause, failure);
    failure.clips.push(name);
  }
  return [...byCause.values(), ...report.errors.map((message) => ({ clips: [], message }))];
}
