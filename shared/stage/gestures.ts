import type { Vec2 } from '../document/values';
import type { Pointer } from '../engine/pointer';

/** A move gives its place in the world's pixels, from the middle of the view. */
export type Gesture = Vec2 | 'press' | 'release' | 'leave';

/** Keeps what the hand did between two frames. */
export class GestureQueue {
  private readonly gestures: Gesture[] = [];

  /** Of a run of moves only the last counts, so a paused stage gathers none. */
  add(gesture: Gesture): void {
    if (typeof gesture === 'object' && typeof this.gestures.at(-1) === 'object') this.gestures.pop();
    this.gestures.push(gesture);
  }

  take(): Gesture[] {
    return this.gestures.splice(0);
  }
}

export function perform(pointer: Pointer, gestures: readonly Gesture[], [x, y]: Vec2): void {
  for (const gesture of gestures) {
    if (typeof gesture === 'object') pointer.moveTo(x + gesture[0], y + gesture[1]);
    else pointer[gesture]();
  }
}
