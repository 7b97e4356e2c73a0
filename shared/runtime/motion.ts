import type { Vec2 } from '../document/values';
import { InputError } from '../input-error';

export type Point = Vec2 | { readonly x: number; readonly y: number };

/** Anything with `x` and `y`, or a function that gives a point. While it gives none, the emitter waits. */
export type FollowTarget = Point | (() => Point | null | undefined);

export interface FollowOptions {
  /** Added to the target's position. */
  readonly offset?: Point;
  /** A move longer than this, which the target's speed does not explain, is a teleport. Infinity: none is. */
  readonly jumpPx?: number;
}

const DEFAULT_JUMP_PX = 100;
const ZERO: Vec2 = [0, 0];

function finitePoint(point: Point | null | undefined): Vec2 | undefined {
  if (typeof point !== 'object' || !point) return undefined;
  const [x, y] = 'x' in point ? [point.x, point.y] : [point[0], point[1]];
  return Number.isFinite(x) && Number.isFinite(y) ? [x, y] : undefined;
}

export function checkedPoint(point: Point): Vec2 {
  const checked = finitePoint(point);
  if (!checked) throw new InputError('A position is two finite numbers: [x, y] or { x, y }.');
  return checked;
}

/** The slower of two speeds, or none if they disagree. */
const steadier = (a: number, b: number): number => (a * b <= 0 ? 0 : Math.abs(a) < Math.abs(b) ? a : b);

/** Turns the places that a game gives, a frame at a time, into where the emitter is at the end of a step. */
export class Motion {
  private given = ZERO;
  private following: { target: FollowTarget; offset: Vec2; jumpPx: number } | undefined;
  /** Where the last steps left it. Undefined while it has yet to be put in its place. */
  private last: Vec2 | undefined;
  /** Where a teleport took it since. */
  private landing: Vec2 | undefined;
  /** In pixels a step. */
  private velocity = ZERO;

  /** Where the game has it now. */
  get position(): Vec2 {
    const { following } = this;
    if (!following) return this.given;
    const { target, offset } = following;
    let point: Vec2 | undefined;
    try {
      if ((target as { destroyed?: unknown }).destroyed === true) this.unfollow();
      else point = finitePoint(typeof target === 'function' ? target() : target);
    } catch (error) {
      // A target that throws, as a destroyed sprite does, is let go, and so throws only once.
      this.unfollow();
      throw error;
    }
    // A function may have ended the following, or moved the emitter itself.
    if (point && following === this.following) this.given = [point[0] + offset[0], point[1] + offset[1]];
    return this.given;
  }

  follow(target: FollowTarget, { offset = ZERO, jumpPx = DEFAULT_JUMP_PX }: FollowOptions = {}): void {
    if (typeof target !== 'function') checkedPoint(target);
    if (target !== this.following?.target) this.forget();
    this.following = { target, offset: checkedPoint(offset), jumpPx };
  }

  unfollow(): void {
    this.following = undefined;
  }

  moveTo(point: Point): void {
    this.given = checkedPoint(point);
    this.unfollow();
  }

  teleport(point: Point): void {
    this.landing = this.last = this.given = checkedPoint(point);
    this.velocity = ZERO;
    if (this.following) this.forget();
  }

  /** Wherever it is next found, it did not travel there. */
  forget(): void {
    this.last = this.landing = undefined;
  }

  /**
   * The way that the coming steps take, `elapsedSteps` after it was last asked. `from` is set after a jump.
   * The last step ends `lag` steps in the future, so a steady move is carried on that far: births are then
   * evenly spaced at any frame rate, and the emitter is drawn where the game has it.
   */
  next(elapsedSteps: number, lag: number): { from: Vec2 | undefined; to: Vec2 } {
    const { position, last, landing, velocity, following } = this;
    const [x, y] = position;
    const [movedX, movedY] = last ? [x - last[0], y - last[1]] : ZERO;
    const movedPx = Math.hypot(movedX, movedY);
    const unexplainedPx = Math.hypot(
      movedX - velocity[0] * elapsedSteps,
      movedY - velocity[1] * elapsedSteps,
    );
    const jumped = following && Math.min(movedPx, unexplainedPx) > Math.max(following.jumpPx, movedPx / 2);
    this.last = position;
    this.landing = undefined;
    this.velocity = elapsedSteps > 0 ? [movedX / elapsedSteps, movedY / elapsedSteps] : ZERO;
    if (jumped || !last) return { from: position, to: position };
    const ahead = (axis: 0 | 1): number => steadier(velocity[axis], this.velocity[axis]) * lag;
    return { from: landing, to: [x + ahead(0), y + ahead(1)] };
  }
}
