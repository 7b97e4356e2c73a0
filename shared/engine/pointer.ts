import type { Vec2 } from '../document/values';
import { InputError } from '../input-error';
import { CLICK_INPUTS, POINTER_INPUTS } from '../ir/pointer-inputs';
import type { RunningSystem } from './running-system';

/** What moving the pointer does. Clicking and holding do the same in every mode. */
export const POINTER_MODES = ['push', 'attract', 'swirl', 'none'] as const;
export type PointerMode = (typeof POINTER_MODES)[number];

/** How much each mode pushes outward, and around. */
const MODE_WEIGHTS: Readonly<Record<PointerMode, Vec2>> = {
  push: [1, 0],
  attract: [-1, 0],
  swirl: [0, 1],
  none: [0, 0],
};

/** A press that is shorter than this is a click, and a longer one a hold. */
const CLICK_SEC = 0.25;
const HOLD_RISE_SEC = 0.5;
const HOLD_FALL_SEC = 0.25;
/** A hand's moves arrive unevenly, so its velocity is averaged over about this long. */
const SMOOTHING_SEC = 0.05;

const NOTHING = [0, 0, 0, 0];

interface Click {
  readonly at: Vec2;
  /** Before the end of the last step. */
  steps: number;
}

/**
 * What the pointer nodes of one playing effect read. Places are in the effect's world, and time is counted in
 * its steps, so the same calls before the same steps give the same particles.
 */
export class Pointer {
  /** @internal For a caller that takes one update's steps apart: how many more of them lead to its target. */
  stepsBeyond = 0;
  private chosenMode: PointerMode = 'push';
  /** Where it will be by the end of the next steps, unless it has left. */
  private target: Vec2 | undefined;
  private position: Vec2 = [0, 0];
  private velocity: Vec2 = [0, 0];
  private wasPresent = false;
  /** Undefined while the button is up. */
  private pressedSteps: number | undefined;
  private hold = 0;
  private isHolding = false;
  /** The newest first. */
  private clicks: Click[] = [];

  get mode(): PointerMode {
    return this.chosenMode;
  }

  set mode(mode: PointerMode) {
    if (!POINTER_MODES.includes(mode))
      throw new InputError(`The pointer mode is "${mode}". Use one of ${POINTER_MODES.join(', ')}.`);
    this.chosenMode = mode;
  }

  get isPresent(): boolean {
    return this.target !== undefined;
  }

  /** The next update's steps spread along the way there. One that was absent just appears. */
  moveTo(x: number, y: number): void {
    if (!Number.isFinite(x) || !Number.isFinite(y))
      throw new InputError(`The pointer's place is ${x}, ${y}. Give two finite numbers.`);
    this.target = [x, y];
  }

  /** It stops acting, and a press ends without a click. Shockwaves run on. */
  leave(): void {
    this.target = this.pressedSteps = undefined;
    this.wasPresent = this.isHolding = false;
  }

  press(): void {
    if (this.target) this.pressedSteps ??= 0;
  }

  /** After a short press this is a click, and after a long one the end of a hold. */
  release(): void {
    if (this.pressedSteps !== undefined && !this.isHolding) this.click();
    this.pressedSteps = undefined;
    this.isHolding = false;
  }

  /** A shockwave from where it is. The oldest gives way if there are too many. */
  click(): void {
    if (this.target)
      this.clicks = [{ at: this.target, steps: 0 }, ...this.clicks].slice(0, CLICK_INPUTS.length);
  }

  /** @internal Moves on by a step, which is the first of `stepsLeft` that lead to its target. */
  step(systems: readonly RunningSystem[], stepRate: number, stepsLeft: number): void {
    this.follow(stepRate, stepsLeft + this.stepsBeyond);
    if (this.pressedSteps !== undefined) this.isHolding = ++this.pressedSteps > CLICK_SEC * stepRate;
    const change = (this.isHolding ? 1 / HOLD_RISE_SEC : -1 / HOLD_FALL_SEC) / stepRate;
    this.hold = Math.min(Math.max(this.hold + change, 0), 1);
    for (const click of this.clicks) click.steps++;

    const presence = Number(this.isPresent);
    const [outward, around] = MODE_WEIGHTS[this.mode];
    for (const { inputs } of systems) {
      inputs.setAll('pointer', [...this.position, ...this.velocity]);
      inputs.setAll('gesture', [presence, this.hold, outward * presence, around * presence]);
      CLICK_INPUTS.forEach((name, index) => {
        const click = this.clicks[index];
        inputs.setAll(name, click ? [...click.at, click.steps / stepRate, 1] : NOTHING);
      });
    }
  }

  /** @internal For a fresh start, whose prewarming must not feel it. */
  restart(systems: readonly RunningSystem[]): void {
    this.clicks = [];
    this.hold = 0;
    this.wasPresent = false;
    for (const { inputs } of systems) for (const name of POINTER_INPUTS) inputs.setAll(name, NOTHING);
  }

  private follow(stepRate: number, stepsLeft: number): void {
    const { target, position, velocity } = this;
    if (target && this.wasPresent) {
      const share = 1 - Math.exp(-1 / (SMOOTHING_SEC * stepRate));
      const [dx, dy] = [(target[0] - position[0]) / stepsLeft, (target[1] - position[1]) / stepsLeft];
      this.position = [position[0] + dx, position[1] + dy];
      this.velocity = [
        velocity[0] + (dx * stepRate - velocity[0]) * share,
        velocity[1] + (dy * stepRate - velocity[1]) * share,
      ];
    } else {
      this.position = target ?? position;
      this.velocity = [0, 0];
    }
    this.wasPresent = this.isPresent;
  }
}
