import { CELL } from '../../compiler/frame-table';
import type { EffectProgram, SystemProgram } from '../../compiler/program';
import { SPRITE_LAYOUT } from '../../compiler/sprite-layout';
import type { RunningSystem } from '../running-system';
import { isSteady, type Schedule } from '../schedule';

/** For each system of `after`, the index of the one in `before` that it takes over: by id, and then in order. */
export function pairSystems(
  before: readonly Pick<SystemProgram, 'id'>[],
  after: readonly Pick<SystemProgram, 'id'>[],
): (number | undefined)[] {
  const namesakes = after.map(({ id }) => before.findIndex((system) => system.id === id));
  const spare = [...before.keys()].filter((index) => !namesakes.includes(index));
  return namesakes.map((index) => (index < 0 ? spare.shift() : index));
}

export const isMortal = ({ kills, lasting, life }: SystemProgram): boolean =>
  kills || life === 'unknown' || !lasting;

const LONGEST_HEAD_START_SEC = 10;

/**
 * How many steps a system plays before it takes particles over, which decides how many it takes. A steady flow
 * plays until it is full, with particles of all ages. Any other needs one step for its first births.
 */
export function headStartFor(
  { longestLifeSec, capacity }: SystemProgram,
  schedule: Schedule,
  { stepRate }: Pick<EffectProgram, 'stepRate'>,
): number {
  if (schedule.mode !== 'flow' || !isSteady(schedule)) return 1;
  const fillSec = schedule.delaySec + Math.min(longestLifeSec, capacity / schedule.eventsPerSec);
  return Math.max(Math.ceil(Math.min(fillSec, LONGEST_HEAD_START_SEC) * stepRate), 1);
}

const isEqual = (a: ArrayLike<number>, b: ArrayLike<number>): boolean =>
  a === b || (a.length === b.length && Array.from(a).every((value, at) => value === b[at]));

/** It has no more than one still picture, and nothing that works on each pixel. */
function isPlain({ program, sheet }: RunningSystem): boolean {
  const frameAt = (word: number): Float32Array => sheet.cells.subarray(word, word + CELL.topLevel);
  const cells = Array.from({ length: sheet.cells.length / CELL.words }, (_, cell) => cell * CELL.words);
  return (
    program.sprite.strideWords === SPRITE_LAYOUT.strideWords &&
    cells.every((word) => isEqual(frameAt(word), frameAt(0)))
  );
}

/** Whether a sprite of the one, given the other's colour and size, is the other's sprite. */
export function drawsAlike(one: RunningSystem, other: RunningSystem): boolean {
  return (
    isPlain(one) &&
    isPlain(other) &&
    one.program.filter === other.program.filter &&
    isEqual(one.sheet.cells, other.sheet.cells) &&
    isEqual(one.sheet.image.data, other.sheet.image.data)
  );
}
