import { PLAY_LIMITS } from '../document/play-limits';
import type { Vec2 } from '../document/values';
import type { Glow, Layer, RenderTarget, View } from '../engine/backend';
import { StepClock } from '../engine/step-clock';
import { InputError } from '../input-error';
import type { Light } from '../light';
import { Census, type Counts } from './census';
import type { Effect } from './effect';
import { forAll, Listeners } from './events';
import { GamePlayback } from './game-playback';
import type { AnyKnobs } from './knob-values';
import { checkedPoint, type FollowOptions, type FollowTarget, Motion, type Point } from './motion';
import { checkedValues, Params } from './params';
import type { Stage } from './stage';

export interface PlayOptions<Knobs extends object = AnyKnobs> {
  /** A whole number. Without one, each play differs. */
  readonly seed?: number;
  readonly position?: Point;
  readonly knobs?: Partial<Knobs>;
  /** Seconds that it has played already, at its start and at each restart. */
  readonly prewarm?: number;
}

export interface BurstOptions<SystemId extends string = string> {
  /** The id of a system that has no parent. Without one, all of those. */
  readonly system?: SystemId;
  /** In place of the instance's own position, which does not change. */
  readonly position?: Point;
}

/** The world's origin is at the middle of the target, a unit is a pixel, and the background is clear, unless it says otherwise. */
export type DrawView = Partial<Omit<View, 'lag' | 'snaps' | 'glow' | 'light'>>;

/** What a drawer needs of an instance. It holds until the instance is next used. */
export interface Picture {
  readonly layers: readonly Layer[];
  readonly lag: number;
  readonly glow: Glow | undefined;
  readonly light: Light;
}

/** `stopping` gives no births of its own, and waits for the living. */
export type InstanceState = 'playing' | 'paused' | 'stopping' | 'finished' | 'destroyed';

export type InstanceEvent = 'finished' | 'destroyed' | 'morphed';

export const DEFAULT_VIEW: View = { center: [0, 0], scale: 1, background: [0, 0, 0, 0] };

export function checkRange(what: string, value: number | undefined, most: number): void {
  if (value !== undefined && !(Number.isFinite(value) && value >= 0 && value <= most))
    throw new InputError(`${what} is ${value}. Give a number from 0 to ${most}.`);
}

function seedFrom(given: number | undefined): number {
  if (given !== undefined && !Number.isInteger(given))
    throw new InputError(`The seed is ${given}. Give a whole number.`);
  return (given ?? Math.random() * 2 ** 32) >>> 0;
}

/** One play of an effect. Once it is destroyed, its methods do nothing and its counts are 0. */
export class Instance<Knobs extends object = AnyKnobs, SystemId extends string = string> {
  readonly params: Params<Knobs>;
  /** @internal A morph replaces it, and its census. */
  playback: GamePlayback;
  private source: Effect<object>;
  /** @internal */
  census: Census;
  private readonly motion = new Motion();
  private readonly clock: StepClock;
  /** @internal */
  readonly listeners = new Listeners('finished', 'destroyed', 'morphed');
  private givenSeed: number | undefined;
  private readonly prewarmSec: number;
  /** The clock's lag just after the last steps. */
  private steppedLag = 0;
  private isPaused = false;
  /** @internal */
  isFinished = false;

  /** @internal */
  constructor(
    private readonly stage: Stage,
    effect: Effect<Knobs, SystemId>,
    { seed, position, knobs = {}, prewarm = 0 }: PlayOptions<Knobs>,
  ) {
    const { prepared } = effect;
    checkRange('The prewarm', prewarm, PLAY_LIMITS.prewarmSec);
    if (position) this.motion.teleport(position);
    this.source = effect;
    this.givenSeed = seed;
    this.prewarmSec = prewarm;
    this.clock = new StepClock(stage.maxFrameSec);
    this.playback = new GamePlayback(
      stage.backend,
      prepared,
      seedFrom(seed),
      checkedValues(prepared.program.knobs, knobs),
    );
    this.params = new Params(this.playback);
    this.census = new Census(this.playback);
    stage.instances.add(this);
  }

  get effect(): Effect<object> {
    return this.source;
  }

  get state(): InstanceState {
    if (this.isDestroyed) return 'destroyed';
    if (this.isFinished) return 'finished';
    return this.isPaused ? 'paused' : this.playback.isEmitting ? 'playing' : 'stopping';
  }

  get isDestroyed(): boolean {
    return !this.stage.instances.has(this);
  }

  /** The one in use: play with it again for the same particles. */
  get seed(): number {
    return this.playback.seed;
  }

  /** Seconds played since the start, as drawn. */
  get time(): number {
    return (this.playback.stepCount - this.clock.lag) / this.playback.effect.stepRate;
  }

  get position(): Vec2 {
    return [...this.motion.position];
  }

  /** Exact on the CPU. On the GPU it is the last count read, and asking starts the next reading. */
  get liveCount(): number {
    return this.recentCount('alive');
  }

  /** Births that found a pool full, since the start. It is read as `liveCount` is. */
  get overflowCount(): number {
    return this.recentCount('overflowCount');
  }

  /** x, y, x, y… of the living, for an effect from the builder on the CPU. A later step writes over it. */
  get positionData(): Float32Array<ArrayBuffer> {
    const { positionDataOf } = this.effect.compiled;
    if (!positionDataOf) throw new InputError('For an effect from a pack, use positionsOf(instance).');
    return positionDataOf(this);
  }

  /** Exact on both back ends, as of this call. */
  async readCounts(): Promise<Counts<SystemId>> {
    this.begin();
    // A lost device has no particles.
    return this.stage.isLost ? this.census.none : this.census.read();
  }

  /** Returns a function that removes the listener. */
  on(event: InstanceEvent, listener: () => void): () => void {
    return this.listeners.add(event, listener);
  }

  off(event: InstanceEvent, listener: () => void): void {
    this.listeners.remove(event, listener);
  }

  /** Goes on after `pause` or `stop`. One that has finished starts again. */
  play(): void {
    if (this.isFinished) return this.restart();
    // Whatever it follows did not wait for it.
    if (this.isPaused) this.motion.forget();
    if (!this.playback.isEmitting) this.census.revive();
    this.isPaused = false;
    this.playback.isEmitting = true;
  }

  pause(): void {
    this.isPaused = true;
  }

  /** No more births from its emitters. The living play on, with their children, and then it finishes. */
  stop(): void {
    this.playback.stop();
  }

  /** Removes all particles and plays from the start, with the knobs as they are. */
  restart({ seed = this.givenSeed, position }: Pick<PlayOptions, 'seed' | 'position'> = {}): void {
    const nextSeed = seedFrom(seed);
    if (position) this.motion.teleport(position);
    else this.motion.forget();
    this.givenSeed = seed;
    this.isPaused = this.isFinished = false;
    this.playback.reseed(nextSeed);
    this.clock.reset();
    this.steppedLag = 0;
    this.census.reset();
  }

  /** `count` more particles in the next step, from where it is now. It works when stopped or finished too. */
  burst(count?: number, { system, position }: BurstOptions<SystemId> = {}): void {
    if (this.isDestroyed) return;
    checkRange('The count', count, PLAY_LIMITS.births);
    this.playback.burst(count, system, position ? checkedPoint(position) : this.motion.position);
    if (this.playback.bursts.length === 0) return;
    if (this.isFinished) this.motion.forget();
    this.isFinished = false;
    this.census.revive();
  }

  /** Plays this long at once, where it is now, even while paused. */
  prewarm(seconds: number): void {
    checkRange('The prewarm', seconds, PLAY_LIMITS.prewarmSec);
    if (this.isDestroyed) return;
    this.begin();
    this.playback.jumpTo(this.motion.position);
    this.motion.forget();
    this.playback.skip(Math.round(seconds * this.playback.effect.stepRate));
    this.stage.backend.flush();
  }

  /** Moves the emitter with the target from now on. Particles that are born stay behind. */
  follow(target: FollowTarget, options?: FollowOptions): void {
    if (!this.isDestroyed) this.motion.follow(target, options);
  }

  unfollow(): void {
    this.motion.unfollow();
  }

  /** The next update's births spread along the way there. It ends `follow`. */
  moveTo(x: number, y: number): void {
    this.motion.moveTo([x, y]);
  }

  /** Nothing is born on the way there. Without a place, the same goes for the next move, or the target's. */
  teleport(...place: [] | [x: number, y: number]): void {
    if (place.length === 0) this.motion.forget();
    else this.motion.teleport(place);
  }

  /** Runs the steps owed for this instance alone. */
  update(seconds: number): void {
    updateAll(this.stage, [this], seconds);
  }

  /** Clears the target and draws the instance as it is at this moment, between two steps. */
  draw(target: RenderTarget, view: DrawView = {}): void {
    if (this.stage.isDestroyed) return;
    const { layers, ...look } = this.picture();
    this.stage.backend.draw(target, { ...DEFAULT_VIEW, ...view, ...look }, layers);
  }

  /** @internal For drawers. */
  picture(): Picture {
    const { playback, clock } = this;
    this.begin();
    const layers = this.isFinished ? [] : playback.layers(clock.lag);
    return { layers, lag: clock.lag, glow: playback.glowAt(clock.lag), light: playback.effect.light };
  }

  destroy(): void {
    if (!this.stage.instances.delete(this)) return;
    this.motion.unfollow();
    this.playback.destroy();
    try {
      this.listeners.emit('destroyed');
    } finally {
      this.listeners.clear();
    }
  }

  /** @internal Its playback has become that effect. */
  belongTo(effect: Effect<object>): void {
    this.source = effect;
    this.census.revive();
  }

  /** @internal Records the steps owed. */
  step(seconds: number): void {
    const { playback, clock } = this;
    if (this.isPaused || this.isFinished || this.isDestroyed) return;
    const steps = clock.stepsOwed(seconds, playback.effect.stepRate);
    if (steps === 0) return;
    this.begin();
    const { from, to } = this.motion.next(steps - clock.lag + this.steppedLag, clock.lag);
    this.steppedLag = clock.lag;
    if (from) playback.jumpTo(from);
    playback.moveTo(to);
    playback.record(steps);
  }

  /** @internal To be called once the steps are submitted. */
  checkEnd(): void {
    if (this.isPaused || this.isFinished || this.isDestroyed || this.playback.stepCount === 0) return;
    this.isFinished = this.census.isOver(!this.stage.isLost);
    if (this.isFinished) this.listeners.emit('finished');
  }

  private recentCount(key: 'alive' | 'overflowCount'): number {
    if (this.isDestroyed || this.stage.isLost || (this.isFinished && key === 'alive')) return 0;
    this.begin();
    return this.census.recent[key];
  }

  /** @internal */
  begin(): void {
    const { playback } = this;
    if (playback.isWarm) return;
    playback.jumpTo(this.motion.position);
    playback.prewarm();
    playback.skip(Math.round(this.prewarmSec * playback.effect.stepRate));
  }
}

/** All steps go in one submit. Listeners come after it, so that whatever they do cannot split it. */
export function updateAll(stage: Stage, instances: readonly Instance<object>[], seconds: number): void {
  try {
    forAll(instances, (instance) => instance.step(seconds));
  } finally {
    stage.backend.flush();
    forAll(instances, (instance) => instance.checkEnd());
  }
}
