import type { Attribute } from '../ir/expr';
import type { RibbonChoices } from '../nodes/contribution';
import { layOutStruct, type StructLayout } from './layout';
import { describeRecord } from './sprite-layout';

const changing = (name: string, type: Attribute['type']): Attribute => ({
  key: name,
  name,
  type,
  changes: true,
});

// A particle's history is a ring of points, `pace` steps apart. The newest is the head, which is written
// anew in each step, and lies `gap` steps after the one before it.

/** In the ribbon's space: where the particle is, and how far it went in its last step. */
export const RIBBON_HEAD = changing('ribbonHead', 'vec2');
export const RIBBON_MOVE = changing('ribbonMove', 'vec2');
/** How many points came before the head. At 0 the whole ring is filled, as if it had come in a straight line. */
export const RIBBON_TAKEN = changing('ribbonTaken', 'u32');
export const RIBBON_PACE = changing('ribbonPace', 'f32');

// A particle that dies stays on as a ghost until its ribbon has run out, and its step of death moves there.

/** 0 while it lives, 1 in the step of its death, and counting on. */
export const GHOST_STEPS = changing('ghostSteps', 'f32');
/** The step in which a ghost's life was due to end. */
export const LIFE_END = changing('lifeEnd', 'u32');

export interface Ribbon extends RibbonChoices {
  /** In the ring. The curve through them needs a few beyond the tail. */
  readonly points: number;
  /** Its points are measured from the emitter. */
  readonly isLocal: boolean;
  /** 0 until the ring is first filled. Its key changes whenever an edit makes the ring useless. */
  readonly gap: Attribute;
}

export function ribbonOf(choices: RibbonChoices, inLocalSystem: boolean): Ribbon {
  const points = choices.segments + 4;
  const isLocal = inLocalSystem && !choices.isInWorld;
  const key = `gap in ${points} ${isLocal ? 'local' : 'world'} points`;
  return { ...choices, points, isLocal, gap: { ...changing('ribbonGap', 'f32'), key } };
}

export function historyLayout(points: number): StructLayout {
  return layOutStruct(
    Array.from({ length: points }, (_, at) => ({ key: `point ${at}`, name: `point${at}`, type: 'vec2' })),
  );
}

/** A ribbon is drawn as a strip between rungs, from the head to the tail. Lengths are in the effect's pixels. */
const RUNG_FIELDS = {
  /** With straight alpha. */
  color: 'color',
  center: 'vec2',
  /** A quarter turn clockwise from the way it moved, or zero if there is nothing to draw. */
  normal: 'vec2',
  /** The most that it may reach against and along the normal, so that a tight bend does not fold over. */
  reach: 'vec2',
  halfWidth: 'f32',
  /** 1 for the rung that rounds off the head, -1 for the tail's, and otherwise 0. */
  cap: 'f32',
  softness: 'f32',
  /** Along the texture, which repeats. */
  u: 'f32',
  frame: 'f32',
} as const;

export type RungField = keyof typeof RUNG_FIELDS;
export const [RUNG_LAYOUT, RUNG_WORDS] = describeRecord(RUNG_FIELDS);

/** One at each end of each segment, and one for each cap. */
export const rungsFor = (segments: number): number => segments + 3;
