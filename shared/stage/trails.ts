import type { Vec2 } from '../document/values';
import type { RenderTarget, View } from '../engine/backend';
import { fadeOver, type Linger } from '../engine/fade';
import type { Instance, Runtime } from '../runtime';
import { pointerOf } from '../runtime/pointer';
import type { Timed } from './figures';

/** Rounding can stretch a fade a little, so a step is kept for this much longer than it should show. */
const MARGIN = 1.1;
/** A picture is stretched to another size, but not to another shape. */
const MOST_SKEW = 0.02;
/** As `StepClock` has it. */
const STEP_ALLOWANCE = 1e-6;

const aspectOf = ({ width, height }: RenderTarget): number => width / height;

/** How far the picture of an instance is behind its last step, in steps. */
export const lagOf = ({ playback, time }: Instance<object>): number =>
  playback.stepCount - time * playback.effect.stepRate;

/**
 * Lets earlier pictures linger. What it keeps is the picture of each whole step, whether or not a frame showed
 * it, so the result follows from the steps and never from the display's rate.
 */
export class Trails {
  /** The brightest of all steps before the last, as of the end of the one before it. */
  private past: RenderTarget | undefined;
  private spare: RenderTarget | undefined;
  private lengthSteps = 0;

  constructor(
    private readonly runtime: Runtime,
    private readonly linger: Linger,
    private readonly viewOf: (target: RenderTarget) => View,
  ) {}

  /** In place of `instance.update`. White takes `lengthSec` of the effect's time to turn black. */
  update(instance: Instance<object>, seconds: number, lengthSec: number, sizePx: Vec2, timed: Timed): void {
    const { stepRate } = instance.playback.effect;
    const advance = (bySec: number): void => timed('simulation', () => instance.update(bySec));
    this.lengthSteps = lengthSec * stepRate;
    if (lengthSec === 0) {
      this.clear();
      return advance(seconds);
    }
    const pointer = pointerOf(instance);
    let dueSteps = seconds * stepRate;
    let left = Math.ceil(dueSteps - lagOf(instance) - STEP_ALLOWANCE);
    while (left > 0) {
      const tooOld = left - Math.floor(this.lengthSteps * MARGIN);
      if (tooOld > 0) this.clear();
      else timed('drawing', () => this.keep(instance, sizePx));
      const steps = Math.max(tooOld, 1);
      pointer.stepsBeyond = left -= steps;
      const taken = left > 0 ? lagOf(instance) + steps : dueSteps;
      advance(taken / stepRate);
      dueSteps -= taken;
    }
    advance(dueSteps / stepRate);
  }

  /** Over a picture of the instance as it is now. */
  show(instance: Instance<object>, target: RenderTarget): void {
    // A painter that loses its context goes on with another kind of target.
    if (this.past?.constructor !== target.constructor) return this.clear();
    this.layOn(target, 1 - lagOf(instance));
  }

  clear(): void {
    for (const target of [this.past, this.spare]) target?.destroy();
    this.past = this.spare = undefined;
  }

  /** Without the glow, which costs more than all the rest. */
  private keep(instance: Instance<object>, [width, height]: Vec2): void {
    const { playback } = instance;
    instance.begin();
    const { spare } = this;
    const fits = spare?.width === width && spare.height === height;
    if (!fits) spare?.destroy();
    const next = fits ? spare : this.runtime.createTarget(width, height);
    const view: View = { ...this.viewOf(next), light: playback.effect.light };
    this.runtime.backend.draw(next, view, playback.layers(0));
    this.layOn(next, 1);
    [this.past, this.spare] = [next, this.past];
  }

  private layOn(target: RenderTarget, stepsLater: number): void {
    const { past } = this;
    if (past && Math.abs(aspectOf(past) / aspectOf(target) - 1) <= MOST_SKEW)
      this.linger(target, past, fadeOver(stepsLater / this.lengthSteps));
  }
}
