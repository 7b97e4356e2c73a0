import type { EffectProgram, SystemProgram } from '../compiler/program';
import { RUNG_LAYOUT, RUNG_WORDS } from '../compiler/ribbon-layout';
import { SPRITE_LAYOUT, SPRITE_WORDS } from '../compiler/sprite-layout';
import { knobsOfEmitter } from '../engine/live-knobs';
import type { Player } from '../engine/player';
import { isEndless, playSec, scheduleOf } from '../engine/schedule';
import { own, present } from '../lookup';
import { figure, quote, short } from '../messages';
import { keyCycleSec } from '../ramps/knob-keys';
import { LONGEST_SETTLING_LIFE_SEC } from './loop-schedules';
import { playing, type Reel } from './reel';

// Rounding grows along a particle's life, and a crossfade shows more than differences of these sizes.
const TOLERANCE_PX = 0.1;
const TOLERANCE_SHARE = 0.01;

interface Snapshot {
  readonly sprites: Float32Array;
  readonly rungs: Float32Array;
  readonly overflowCount: number;
}

/** A note for each system that is drawn differently one period later. */
export function findSeams(reel: Reel, firstStep: number, loopSteps: number): Promise<string[]> {
  const { program } = reel;
  return playing(reel, async (player) => {
    const before = await snapshotsAt(player, program, firstStep);
    const after = await snapshotsAt(player, program, firstStep + loopSteps);
    const causes: (string | undefined)[] = [];
    const notes: string[] = [];
    for (const index of program.stepOrder) {
      const system = present(program.systems[index], 'a system');
      const [first, second] = [present(before[index], 'a snapshot'), present(after[index], 'a snapshot')];
      const parent = system.parent?.index ?? -1;
      const inherited = causes[parent] && `its parent ${quote(program.systems[parent]?.id)} does not`;
      const overflows = second.overflowCount > first.overflowCount;
      causes[index] = ownCause(system, program, overflows, loopSteps / program.stepRate) ?? inherited;
      if (looksTheSame(first, second)) continue;
      causes[index] ??= 'its motion magnifies the smallest difference from one period to the next';
      notes.push(
        `System ${quote(system.id)} is crossfaded. It cannot repeat exactly, because ${causes[index]}.`,
      );
    }
    return notes;
  });
}

async function snapshotsAt(player: Player, { systems }: EffectProgram, step: number): Promise<Snapshot[]> {
  await player.advanceTo(step);
  const [sprites, rungs] = [await player.readSprites(), await player.readRibbons()];
  const counts = await player.readCounts();
  return systems.map(({ id }) => ({
    sprites: present(own(sprites, id), 'sprites'),
    rungs: present(own(rungs, id), 'rungs'),
    overflowCount: present(own(counts, id), 'counts').overflowCount,
  }));
}

function ownCause(
  { emitter, parent, capacity, clockUses, longestLifeSec, stages }: SystemProgram,
  { knobs }: EffectProgram,
  overflows: boolean,
  loopSec: number,
): string | undefined {
  const schedule = scheduleOf(emitter, knobs);
  const repeats = !parent && isEndless(schedule) && schedule.repeat;
  if (clockUses.readsOpenly) return 'it reads the time other than through a wave or noise';
  if (longestLifeSec > LONGEST_SETTLING_LIFE_SEC) {
    return `its particles live over ${LONGEST_SETTLING_LIFE_SEC} s, and keep changing`;
  }
  if (stages.neighbours) return 'its particles feel their neighbours, which hand the past on';
  if (overflows) return `it overflows its capacity of ${figure(capacity)}`;
  if (knobsOfEmitter(emitter).some((name) => keyCycleSec(present(own(knobs, name), 'a knob')) > 0))
    return 'its emitter follows a keyed knob';
  if (repeats === 'whenDead') return 'it waits for its particles to die before it plays again';
  if (repeats === 'timed' && playSec(schedule) > loopSec) {
    return `one play takes ${short(playSec(schedule))} s, which is longer than the loop`;
  }
  return undefined;
}

function looksTheSame(a: Snapshot, b: Snapshot): boolean {
  const { color, center, size, rotation, frame } = SPRITE_WORDS;
  const sameSprite = (differs: Difference): boolean => {
    const turns = differs(rotation) / (2 * Math.PI);
    return (
      areWithin(differs, color, 4, TOLERANCE_SHARE) &&
      areWithin(differs, center, 2, TOLERANCE_PX) &&
      areWithin(differs, size, 2, TOLERANCE_PX) &&
      areWithin(differs, frame, 1, TOLERANCE_SHARE) &&
      !(Math.abs(turns - Math.round(turns)) * 2 * Math.PI > TOLERANCE_SHARE)
    );
  };
  // A rung's direction follows from its neighbours' places, and magnifies their rounding.
  const sameRung = (differs: Difference): boolean =>
    areWithin(differs, RUNG_WORDS.color, 4, TOLERANCE_SHARE) &&
    areWithin(differs, RUNG_WORDS.center, 2, TOLERANCE_PX) &&
    areWithin(differs, RUNG_WORDS.halfWidth, 1, TOLERANCE_PX);
  return (
    allMatch(a.sprites, b.sprites, SPRITE_LAYOUT.strideWords, color + 3, sameSprite) &&
    allMatch(a.rungs, b.rungs, RUNG_LAYOUT.strideWords, RUNG_WORDS.color + 3, sameRung)
  );
}

/** Between two records, in one of their words. */
type Difference = (word: number) => number;

function areWithin(differs: Difference, first: number, words: number, tolerance: number): boolean {
  for (let word = first; word < first + words; word++) if (Math.abs(differs(word)) > tolerance) return false;
  return true;
}

/** Compares the records that show. One that has all but faded may be on either side, or on both. */
function allMatch(
  a: Float32Array,
  b: Float32Array,
  stride: number,
  alphaWord: number,
  match: (differs: Difference) => boolean,
): boolean {
  const isFaint = (records: Float32Array, at: number): boolean =>
    at < records.length && !((records[at + alphaWord] ?? 0) > TOLERANCE_SHARE / 2);
  let [inA, inB] = [0, 0];
  const differs: Difference = (word) => (a[inA + word] ?? 0) - (b[inB + word] ?? 0);
  while (inA < a.length || inB < b.length) {
    if (inA < a.length && inB < b.length && match(differs)) [inA, inB] = [inA + stride, inB + stride];
    else if (isFaint(a, inA)) inA += stride;
    else if (isFaint(b, inB)) inB += stride;
    else return false;
  }
  return true;
}
