import { dequal } from 'dequal/lite';
import { clamp } from '../clamp';
import type { Vec2 } from '../document/values';
import type { RenderTarget } from '../engine/backend';
import type { CodeLoader } from '../engine/cpu/system-code';
import type { Linger } from '../engine/fade';
import type { PointerMode } from '../engine/pointer';
import { own, present } from '../lookup';
import type { Instance, Runtime } from '../runtime';
import { isMorphing, morph } from '../runtime/morph';
import { rebirthOf } from '../runtime/morph/knob-changes';
import { pointerOf } from '../runtime/pointer';
import { type Drive, knobOfControl, paletteKnobOf, withDrive } from './controls';
import type { Cue } from './cue';
import { UNTIMED } from './figures';
import { type Gesture, perform } from './gestures';
import { Repertoire } from './repertoire';
import { viewOf } from './screen';
import { lagOf, Trails } from './trails';
import type { World } from './world';

/** What reaches a playing world in each frame. */
export interface Beat {
  /** Steps, even none, end on a whole step. Seconds may end between two. */
  readonly advance: { readonly seconds: number } | { readonly steps: number };
  readonly gestures: readonly Gesture[];
  readonly pointerMode: PointerMode;
  readonly drive: Drive | undefined;
  readonly trailsSec: number;
  /** Of the picture that follows. */
  readonly sizePx: Vec2;
}

/** `still` is paused for someone who wants no motion: what takes time to show is played through unseen. */
export type Motion = 'playing' | 'paused' | 'still';

/** The runtime of a show must be made with this, since speed multiplies a frame's time. */
export const LONGEST_UPDATE_SEC = 60;
/** How long a world plays unseen, so that a still picture of it is not of its first instant. */
const SETTLING_SEC = 3;
/** To another world, variant or text. */
const SCENE_MORPH_SEC = 2;
/** It is well over when the governor next decides, which would otherwise measure the morph. */
const KNOB_MORPH_SEC = 0.6;

interface Playing {
  readonly cue: Cue;
  readonly world: World;
  readonly instance: Instance;
}

/** Plays cues on a runtime. It has no clock and no canvas, and owns nothing that the runtime does not free. */
export class Show {
  /** Since the last cut. */
  steps = 0;
  /** Played before the next picture, on top of its own time. */
  private unseenSec = 0;
  private readonly repertoire: Repertoire;
  private readonly trails: Trails;
  private playing: Playing | undefined;
  private drive: Drive | undefined;
  /** Where the view was when it set out for the world's focus. */
  private pan: { readonly from: Vec2; readonly atStep: number } | undefined;

  constructor(
    private readonly runtime: Runtime,
    private readonly worlds: readonly World[],
    loadCode: CodeLoader,
    linger: Linger,
  ) {
    this.repertoire = new Repertoire(runtime, loadCode);
    this.trails = new Trails(runtime, linger, (target) => viewOf(target, this.center));
  }

  get instance(): Instance | undefined {
    return this.playing?.instance;
  }

  get isMorphing(): boolean {
    return this.playing !== undefined && isMorphing(this.playing.instance);
  }

  /** One at a time. Only a new seed or a link is a cut, and under reduced motion a new scene. */
  async take(cue: Cue, motion: Motion = 'playing'): Promise<void> {
    const world = present(
      this.worlds.find(({ id }) => id === cue.world),
      'a world',
    );
    const effect = await this.repertoire.effectOf(world, cue);
    const before = this.playing;
    const isNewScene = effect !== before?.instance.effect || cue.variant !== before.cue.variant;
    if (
      before?.cue.seed !== cue.seed ||
      before.cue.opening !== cue.opening ||
      (isNewScene && motion === 'still')
    ) {
      this.playing = { cue, world, instance: effect.play({ seed: cue.seed, knobs: cue.knobs }) };
      before?.instance.destroy();
      this.trails.clear();
      this.steps = 0;
      this.pan = undefined;
      this.unseenSec = motion === 'playing' ? 0 : SETTLING_SEC;
    } else if (isNewScene || needsMorph(before, cue, motion)) {
      const seconds = isNewScene ? SCENE_MORPH_SEC : KNOB_MORPH_SEC;
      morph(before.instance, effect, { seconds, knobs: cue.knobs });
      if (world !== before.world) this.pan = { from: this.center, atStep: this.steps };
      this.playing = { ...before, cue, world };
      // What has faded out is let go in the step after its last.
      if (motion === 'still') this.unseenSec = Math.max(this.unseenSec, 2 * seconds);
    } else this.playing = { ...before, cue };
    this.turnKnobs();
  }

  play({ advance, gestures, pointerMode, drive, trailsSec, sizePx }: Beat, timed = UNTIMED): void {
    if (!this.playing) return;
    const { instance, world } = this.playing;
    const pointer = pointerOf(instance);
    pointer.mode = pointerMode;
    perform(pointer, gestures, this.center);
    if (!dequal(drive, this.drive)) {
      this.drive = drive;
      this.turnKnobs();
    }
    const { stepRate } = world.program;
    const seconds = 'seconds' in advance ? advance.seconds : (lagOf(instance) + advance.steps) / stepRate;
    const unseenSec = Math.round(this.unseenSec * stepRate) / stepRate;
    const isSettling = this.steps === 0 && unseenSec > 0;
    const run = (forSec: number): void => {
      const stepsBefore = instance.playback.stepCount;
      this.trails.update(instance, forSec, trailsSec, sizePx, timed);
      this.steps += instance.playback.stepCount - stepsBefore;
    };
    this.unseenSec = 0;
    run(seconds + unseenSec);
    if (instance.state !== 'finished') return;
    if (isSettling) this.backUp(instance, (steps) => run(steps / stepRate));
    else instance.restart();
  }

  draw(target: RenderTarget): void {
    this.runtime.draw(target, viewOf(target, this.center));
    if (this.playing) this.trails.show(this.playing.instance, target);
  }

  /** A still of an effect that is over would be black. This shows it between a quarter and a half of its way. */
  private backUp(instance: Instance, run: (steps: number) => void): void {
    const halve = (): void => {
      const steps = Math.ceil(this.steps / 2);
      instance.restart();
      this.trails.clear();
      this.steps = 0;
      run(steps);
    };
    while (instance.state === 'finished' && this.steps > 1) halve();
    halve();
  }

  /** It glides with the morph, or every particle would seem to jump. */
  private get center(): Vec2 {
    const world = this.playing?.world;
    if (!world || !this.pan) return world?.focus ?? [0, 0];
    const { from, atStep } = this.pan;
    const done = clamp((this.steps - atStep) / (SCENE_MORPH_SEC * world.program.stepRate), 0, 1);
    const along = (axis: 0 | 1): number =>
      from[axis] + (world.focus[axis] - from[axis]) * done ** 2 * (3 - 2 * done);
    return [along(0), along(1)];
  }

  private turnKnobs(): void {
    const { instance, world, cue } = present(this.playing, 'a world');
    const values = withDrive(world, cue.knobs, this.drive);
    // Setting a gradient again would sample and upload it again.
    const { overrides } = instance.playback;
    for (const name of Object.keys(overrides)) if (!Object.hasOwn(values, name)) instance.params.reset(name);
    const changed = Object.entries(values).filter(([name, value]) => !dequal(value, own(overrides, name)));
    if (changed.length > 0) instance.params.set(Object.fromEntries(changed));
  }
}

/** A count or a palette morphs. The other controls act at once, as a slider should. */
function needsMorph({ cue: from, world, instance }: Playing, to: Cue, motion: Motion): boolean {
  const differs = (name: string | undefined): name is string =>
    name !== undefined && !dequal(own(from.knobs, name), own(to.knobs, name));
  const palette = paletteKnobOf(world);
  if (differs(knobOfControl(world, 'count'))) return true;
  if (!differs(palette)) return false;
  // On a paused picture it shows at once, unless particles keep the colour that they were born with.
  return motion === 'playing' || instance.playback.systems.some((system) => rebirthOf(system, [palette]));
}
