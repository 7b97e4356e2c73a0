import { dequal } from 'dequal/lite';
import type { Vec2 } from '../document/values';
import type { RenderTarget } from '../engine/backend';
import type { CodeLoader } from '../engine/cpu/system-code';
import type { Linger } from '../engine/fade';
import { STEPS_BETWEEN_WAITS } from '../engine/playback';
import type { PointerMode } from '../engine/pointer';
import { own, present } from '../lookup';
import type { Instance, Runtime } from '../runtime';
import { pointerOf } from '../runtime/pointer';
import { type Drive, knobOfControl, paletteKnobOf, withDrive } from './controls';
import type { Cue } from './cue';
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
export const SETTLING_SEC = 3;

interface Playing {
  readonly cue: Cue;
  readonly world: World;
  readonly instance: Instance;
}

/** Plays cues on a runtime. It has no clock and no canvas, and owns nothing that the runtime does not free. */
export class Show {
  private readonly repertoire: Repertoire;
  private readonly trails: Trails;
  private playing: Playing | undefined;
  private drive: Drive | undefined;

  constructor(
    private readonly runtime: Runtime,
    private readonly worlds: readonly World[],
    loadCode: CodeLoader,
    linger: Linger,
  ) {
    this.repertoire = new Repertoire(runtime, loadCode);
    this.trails = new Trails(runtime, linger);
  }

  get instance(): Instance | undefined {
    return this.playing?.instance;
  }

  /** One at a time. */
  async take(cue: Cue, motion: Motion = 'playing'): Promise<void> {
    const world = present(
      this.worlds.find(({ id }) => id === cue.world),
      'a world',
    );
    const effect = await this.repertoire.effectOf(world, cue);
    const before = this.playing;
    if (before?.cue.seed === cue.seed && !needsMorph(before.cue, cue, world)) {
      this.playing = { ...before, cue };
      return this.turnKnobs();
    }
    const instance = effect.play({ seed: cue.seed, knobs: cue.knobs });
    // An effect that ends is shown over and over.
    instance.on('finished', () => instance.restart());
    before?.instance.destroy();
    this.trails.clear();
    this.playing = { cue, world, instance };
    if (motion !== 'playing') await this.settle();
  }

  play({ advance, gestures, pointerMode, drive, trailsSec, sizePx }: Beat): void {
    if (!this.playing) return;
    const { instance, world } = this.playing;
    const pointer = pointerOf(instance);
    pointer.mode = pointerMode;
    perform(pointer, gestures);
    if (!dequal(drive, this.drive)) {
      this.drive = drive;
      this.turnKnobs();
    }
    const { stepRate } = world.program;
    const seconds = 'seconds' in advance ? advance.seconds : (lagOf(instance) + advance.steps) / stepRate;
    this.trails.update(instance, seconds, trailsSec, sizePx);
  }

  draw(target: RenderTarget): void {
    this.runtime.draw(target, viewOf(target));
    if (this.playing) this.trails.show(this.playing.instance, target);
  }

  private async settle(): Promise<void> {
    const { instance, world } = present(this.playing, 'a world');
    const { stepRate } = world.program;
    for (let left = Math.round(SETTLING_SEC * stepRate); left > 0; left -= STEPS_BETWEEN_WAITS) {
      instance.update(Math.min(left, STEPS_BETWEEN_WAITS) / stepRate);
      await this.runtime.backend.finished();
    }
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

/** The other controls act at once, as a slider should. */
function needsMorph(from: Cue, to: Cue, world: World): boolean {
  const essence = ({ knobs, lettering, ...rest }: Cue): unknown => [
    rest,
    Boolean(lettering),
    [knobOfControl(world, 'count'), paletteKnobOf(world)].map((name) => own(knobs, name ?? '')),
  ];
  return !dequal(essence(from), essence(to));
}
