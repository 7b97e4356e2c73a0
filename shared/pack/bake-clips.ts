import { MOST_PIXELS_UNDER_WAY } from '../bake/draw-frames';
import { sideBySide, type Task } from '../bake/side-by-side';
import { InputError } from '../input-error';
import type { Bakery } from './bakery';
import type { StoredClip } from './clip-store';
import type { ClipResult, PackJob } from './job';
import { MachineError } from './machine-error';
import type { PlannedClip } from './variants';

/** While one clip waits for its shaders or a readback, the others keep the GPU and the threads at work. */
const MOST_CLIPS_UNDER_WAY = 8;

export interface Outcome {
  readonly clip: PlannedClip;
  readonly status: ClipResult['status'];
  readonly stored?: StoredClip;
  readonly error?: string;
}

/** What else is thrown ends the export. */
function failureOf(clip: PlannedClip, error: unknown): Outcome {
  if (!(error instanceof InputError) || error instanceof MachineError) throw error;
  return { clip, status: 'failed', error: error.message };
}

const attempt = (clip: PlannedClip, action: () => Promise<Omit<Outcome, 'clip'>>): Promise<Outcome> =>
  action().then(
    (outcome) => ({ clip, ...outcome }),
    (error: unknown) => failureOf(clip, error),
  );

/** Tells what is up to date, what is due and what is broken. */
export async function checkClips(
  job: PackJob,
  bakery: Bakery,
  clips: readonly PlannedClip[],
): Promise<Outcome[]> {
  const { only = () => true, shard = { index: 1, count: 1 } } = job;
  const outcomes: Outcome[] = [];
  for (const [index, clip] of clips.entries()) {
    job.onProgress?.({ share: 0, doing: `Checking ${clip.name}` });
    const isWanted = only(clip) && index % shard.count === shard.index - 1;
    const outcome = attempt(clip, async () => {
      if (!isWanted) return { status: 'skipped' };
      const stored = await bakery.findBaked(clip);
      if (!stored && job.dryRun) await bakery.check(clip);
      return { status: stored ? 'kept' : 'due', stored };
    });
    outcomes.push(await outcome);
  }
  return outcomes;
}

/** Puts what came of each bake in place of its outcome. `wholeShare` is how much of the progress all of them make. */
export async function bakeDue(
  job: PackJob,
  bakery: Bakery,
  outcomes: Outcome[],
  wholeShare: number,
): Promise<void> {
  const due = [...outcomes.entries()].filter(([, { status }]) => status === 'due');
  /** How far each bake under way has come, the oldest first. */
  const shares = new Map<PlannedClip, number>();
  let done = 0;
  function report(clip: PlannedClip, share: number): void {
    job.signal?.throwIfAborted();
    const [oldest = clip] = shares.set(clip, share).keys();
    const doing = `Baking ${oldest.name}${due.length > 1 ? ` (${done + 1} of ${due.length})` : ''}`;
    const baked = [...shares.values()].reduce((sum, each) => sum + each, done);
    job.onProgress?.({ share: (baked / due.length) * wholeShare, doing });
  }
  function end(index: number, outcome: Outcome): void {
    outcomes[index] = outcome;
    shares.delete(outcome.clip);
    done++;
  }
  async function* tasks(): AsyncGenerator<Task> {
    for (const [index, { clip }] of due) {
      // Preparing the first opens the back end, which takes a while.
      if (shares.size === 0) report(clip, 0);
      const ready = await bakery.prepare(clip).catch((error: unknown) => end(index, failureOf(clip, error)));
      if (!ready) continue;
      const run: Task['run'] = async (throwIfStopped) => {
        report(clip, 0);
        const onProgress = (share: number): void => {
          throwIfStopped();
          report(clip, share);
        };
        end(
          index,
          await attempt(clip, async () => ({ status: 'baked', stored: await ready.bake(onProgress) })),
        );
      };
      yield { weight: ready.weight, run };
    }
  }
  const mostTasks = Math.min(job.crew?.concurrency ?? 1, MOST_CLIPS_UNDER_WAY);
  await sideBySide(tasks(), { mostTasks, mostWeight: MOST_PIXELS_UNDER_WAY });
}
