import type { EffectProgram } from '../compiler/program';
import type { Vec2 } from '../document/values';
import { present } from '../lookup';
import type { Backend, PoolMaker } from './backend';
import type { Travel } from './emitter';
import type { Sheet } from './frames/sheet';
import { type HeldKnobs, LiveKnobs } from './live-knobs';
import type { Pointer } from './pointer';
import { type PlayOptions, RunningSystem } from './running-system';

/** An effect whose lookup tables are finished and whose code is compiled. It can be played any number of times. */
export interface PreparedEffect {
  readonly program: EffectProgram;
  /** These two have an entry for each system. */
  readonly sheets: readonly Sheet[];
  readonly makers: readonly PoolMaker[];
}

/** Waiting this often keeps a long run from queueing more work than a GPU's watchdog allows. */
export const STEPS_BETWEEN_WAITS = 32;

/** Plays one prepared effect on a back end. It is all that a game needs: `Player` adds edits and readbacks. */
export class Playback {
  stepCount = 0;
  /** Where the effect's (0, 0) is in the world, or will be by the end of the next `record`. */
  origin: Vec2 = [0, 0];
  /** What its pointer nodes read. */
  pointer?: Pointer;
  travel: Travel = { from: [0, 0], to: [0, 0] };
  /** In drawing order, and again with each parent before its children. */
  systems: RunningSystem[] = [];
  private parentsFirst: RunningSystem[] = [];
  /** Prewarming waits until the effect is first used, by which time it has been put in its place. */
  isWarm = false;
  effect!: EffectProgram;
  knobs!: LiveKnobs;

  constructor(
    protected readonly backend: Backend,
    prepared: PreparedEffect,
    protected options: PlayOptions = {},
  ) {
    this.install(prepared);
    this.restart();
  }

  get seed(): number {
    return this.options.seed ?? 1;
  }

  /** Advances, and leaves starting the work to the caller, who may have more. */
  record(steps: number): void {
    if (steps > 0) this.prewarm();
    const start = this.travel.to;
    const along = (share: number): Vec2 => [
      start[0] + (this.origin[0] - start[0]) * share,
      start[1] + (this.origin[1] - start[1]) * share,
    ];
    for (let taken = 1; taken <= steps; taken++)
      this.takeStep(taken === steps ? this.origin : along(taken / steps), steps - taken + 1);
  }

  restart(): void {
    this.stepCount = 0;
    this.jumpTo(this.origin);
    this.isWarm = false;
    this.pointer?.restart(this.systems);
    for (const system of this.parentsFirst) system.restart();
  }

  /** Sets these knobs and gives all others back. A value that fits no knob is passed over. */
  holdKnobs(values: HeldKnobs): void {
    this.knobs.holdOnly(values);
    if (!this.isWarm) this.restart();
  }

  /** Starts again with other random numbers. */
  reseed(seed: number): void {
    this.options = { ...this.options, seed };
    for (const system of this.systems) system.setSeed(seed);
    this.restart();
  }

  /** The births of the next `record` spread along the way there. */
  moveTo(origin: Vec2): void {
    this.origin = origin;
  }

  /** Nothing is born on the way there. */
  jumpTo(origin: Vec2): void {
    this.origin = origin;
    this.travel = { from: origin, to: origin };
  }

  destroy(): void {
    this.parentsFirst = [];
    for (const { pool } of this.systems.splice(0)) pool.destroy();
  }

  /** The first of `stepsLeft` that lead to the origin. */
  protected takeStep(to: Vec2, stepsLeft: number): void {
    this.stepCount++;
    this.travel = { from: this.travel.to, to };
    this.pointer?.step(this.systems, this.effect.stepRate, stepsLeft);
    for (const system of this.parentsFirst) this.stepSystem(system, this.stepCount);
  }

  /** Prewarming's steps go up to 0. */
  protected stepSystem(system: RunningSystem, step: number): void {
    system.step(step, this.travel);
  }

  prewarm(): void {
    if (this.isWarm) return;
    this.isWarm = true;
    const longest = Math.max(0, ...this.systems.map(({ headStart }) => headStart));
    for (let step = 1 - longest; step <= 0; step++) {
      for (const system of this.parentsFirst) this.stepSystem(system, step);
      if (step % STEPS_BETWEEN_WAITS === 0) this.backend.flush();
    }
  }

  /** Makes new systems, and leaves the old ones' pools to the caller: see `carryOn`. */
  install({ program, sheets, makers }: PreparedEffect, held?: HeldKnobs): void {
    const systems: RunningSystem[] = [];
    this.knobs = new LiveKnobs(program, this.options.loopSteps, held);
    this.parentsFirst = program.stepOrder.map((index) => {
      const system = present(program.systems[index]);
      const makePool = present(makers[index]);
      const parent = systems[system.parent?.index ?? -1];
      return (systems[index] = new RunningSystem(
        system,
        program,
        this.knobs,
        makePool,
        present(sheets[index]),
        this.options,
        parent,
      ));
    });
    this.systems = systems;
    this.effect = program;
  }
}
