import type { EffectProgram } from '../compiler/program';
import type { Vec2 } from '../document/values';
import type { Pointer, PointerMode } from '../engine/pointer';
import { POINTER_INPUTS } from '../ir/pointer-inputs';

/** The mouse over a preview at one moment, as plain data, which can cross to another thread. */
export interface Hand {
  /** Undefined while it is elsewhere. */
  readonly atWorldPx: Vec2 | undefined;
  readonly mode: PointerMode;
  readonly isPressed: boolean;
  /** Counts up, so that a press that begins and ends between two frames is not lost. */
  readonly presses: number;
  /** Where the last press ended, since it may have moved on by the next frame. */
  readonly releasedAtWorldPx: Vec2 | undefined;
}

const releasesOf = ({ presses, isPressed }: Hand): number => presses - Number(isPressed);

function place(pointer: Pointer, atWorldPx: Vec2 | undefined): void {
  if (atWorldPx) pointer.moveTo(...atWorldPx);
  else pointer.leave();
}

/** Does to the pointer what the hand has done since `before`. */
export function followHand(pointer: Pointer, hand: Hand, before = hand): void {
  pointer.mode = hand.mode;
  if (releasesOf(hand) > releasesOf(before)) {
    place(pointer, hand.releasedAtWorldPx);
    pointer.release();
    if (releasesOf(hand) > before.presses) pointer.click();
  }
  place(pointer, hand.atWorldPx);
  if (hand.isPressed && hand.presses > before.presses) pointer.press();
}

export function readsPointer({ systems }: EffectProgram): boolean {
  return systems
    .flatMap(({ stages }) => Object.values(stages).flatMap(({ values }) => values.loads))
    .some(({ source }) => source.kind === 'stepInput' && POINTER_INPUTS.includes(source.name));
}
