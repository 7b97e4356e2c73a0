import type { Effect } from '../document/schema';
import { diskKey } from '../file-names';
import { refusalOf } from '../input-error';
import { quote } from '../messages';
import { withKnobValues } from './knob-values';
import { type Pack, PACK_LIMITS, shipsEffects } from './pack';
import { checkEntryValues, liveEntriesOf, type LiveEntry } from './runtime/live-entries';
import { checkKnobValues, listClips, type PlannedClip } from './variants';

export interface OutlinedClip extends PlannedClip {
  /** Unlike its name, it is never another clip's. */
  readonly id: string;
  /** Its name is taken, or its effect cannot have its knob values. */
  readonly problem: string | undefined;
}

export interface OutlinedEntry {
  readonly clips: readonly OutlinedClip[];
  readonly file: string;
  /** Why it cannot be exported as a live effect, if the pack has such a target. */
  readonly liveProblem: string | undefined;
  /** Why it has no clips, the first problem of one of them, or else `liveProblem`. */
  readonly problem: string | undefined;
}

export interface Outline {
  readonly entries: readonly OutlinedEntry[];
  readonly clips: readonly OutlinedClip[];
  /** Why the pack cannot be exported at all. */
  readonly obstacle: string | undefined;
}

export const asSentence = (message: string): string =>
  message.replace(/^\p{Ll}(?=\p{Ll}* )/u, (c) => c.toUpperCase());

function faultOf(action: () => unknown): string | undefined {
  const refusal = refusalOf(action);
  return refusal && asSentence(refusal);
}

/** What `listClips` gives, for a pack that is being edited: a fault stays with its entry, and the rest is listed. */
export function outlinePack(pack: Pack, effectOf: (file: string) => Effect | undefined): Outline {
  const obstacle = faultOf(() => listClips(pack));
  const setsTooMany = faultOf(() => checkKnobValues(pack)) !== undefined;
  const uses = new Map<string, number>();
  let count = 0;
  const listed = pack.effects.map((entry) => {
    let clips: PlannedClip[] = [];
    const refusal =
      setsTooMany || count > PACK_LIMITS.clips
        ? obstacle
        : faultOf(() => (clips = listClips({ ...pack, effects: [entry] })));
    count += clips.length;
    for (const { name } of clips) uses.set(diskKey(name), (uses.get(diskKey(name)) ?? 0) + 1);
    return { file: entry.file, clips, refusal };
  });

  function problemOf({ name, file, knobs }: PlannedClip): string | undefined {
    if (uses.get(diskKey(name)) !== 1) {
      return `Another effect also makes the clip ${quote(name)}. Give one of them another name.`;
    }
    const effect = effectOf(file);
    return effect && faultOf(() => withKnobValues(effect, knobs));
  }

  function liveProblemOf({ file, values, clash }: LiveEntry): string | undefined {
    const effect = effectOf(file);
    return clash ? asSentence(clash) : effect && faultOf(() => checkEntryValues(effect, values));
  }

  const liveProblems = shipsEffects(pack) && !obstacle ? liveEntriesOf(pack).map(liveProblemOf) : [];
  const entries = listed.map(({ file, clips: planned, refusal }, entry): OutlinedEntry => {
    const clips = planned.map((clip, at) => ({
      ...clip,
      entry,
      id: `${entry}/${at}`,
      problem: problemOf(clip),
    }));
    const liveProblem = liveProblems[entry];
    const problem = refusal ?? clips.find((clip) => clip.problem)?.problem ?? liveProblem;
    return { clips, file, liveProblem, problem };
  });
  return { entries, clips: entries.flatMap(({ clips }) => clips), obstacle };
}
