import type { PoolCounts } from '../engine/backend';
import { knobsOfEmitter } from '../engine/live-knobs';
import type { RunningSystem, SystemCounts } from '../engine/running-system';
import type { GamePlayback } from './game-playback';

/** Sums over all systems, and each system's own by its id. */
export interface Counts<SystemId extends string = string> extends SystemCounts {
  readonly systems: Readonly<Record<SystemId, SystemCounts>>;
}

/** Of the GPU, once births are over, where the forecasts cannot tell the end. */
const STEPS_BETWEEN_ASKING = 4;

function countsOf(systems: readonly RunningSystem[], pools: readonly (PoolCounts | undefined)[]): Counts {
  const entries = systems.map((system, index) => {
    const { alive = 0, born = 0, owed = 0 } = pools[index] ?? {};
    return [system.program.id, { alive, born, overflowCount: owed - born }] as const;
  });
  const sum = (key: keyof SystemCounts): number => entries.reduce((total, [, each]) => total + each[key], 0);
  return {
    alive: sum('alive'),
    born: sum('born'),
    overflowCount: sum('overflowCount'),
    systems: Object.fromEntries(entries),
  };
}

/** Its clock will give no more births. A rate that a knob has turned down to nothing can be turned up again. */
function isSpent(system: RunningSystem): boolean {
  const { program, emitter } = system;
  if (!system.emissionOver) return false;
  const hasThrottle = knobsOfEmitter(program.emitter, ['rate', 'rateOverDistance', 'count']).length > 0;
  return !hasThrottle || emitter.isSpent;
}

/** How many of an instance's particles live, and whether any ever will again. */
export class Census {
  private latest: Counts;
  private reading: Promise<Counts> | undefined;
  private readAtStep = -1;
  /** Changes with anything that makes a reading under way worthless, and with anything that may bring births. */
  private run = 0;
  private revival = 0;
  private wasSeenOver = false;

  constructor(private readonly playback: GamePlayback) {
    this.latest = this.none;
  }

  get none(): Counts {
    return countsOf(this.playback.systems, []);
  }

  /** Exact on the CPU. On the GPU, the last reading, and another is started if that is out of date. */
  get recent(): Counts {
    const { systems, stepCount } = this.playback;
    const pools = this.atHand();
    if (pools) return countsOf(systems, pools);
    if (!this.reading && this.readAtStep !== stepCount) this.readQuietly();
    return this.latest;
  }

  /** By the forecasts, none lives and none will be born. */
  get isForeseenOver(): boolean {
    const { playback } = this;
    const forecasts = playback.systems.map((system) => playback.forecastOf(system));
    return (
      forecasts.every(({ lastDeathStep }) => lastDeathStep <= playback.stepCount) &&
      this.isEmissionOver((index) => forecasts[index]?.place.playsDone)
    );
  }

  async read(): Promise<Counts> {
    const { run, revival, playback } = this;
    // They may be destroyed before the answer comes.
    const systems = [...playback.systems];
    const mayBeOver = this.isEmissionOver(() => Infinity);
    this.readAtStep = playback.stepCount;
    const pools = await Promise.all(systems.map((system) => system.pool.readCounts()));
    const counts = countsOf(systems, pools);
    if (run === this.run) this.latest = counts;
    if (revival === this.revival && mayBeOver && this.showsEnd(pools)) this.wasSeenOver = true;
    return counts;
  }

  /** To be called after steps. Without a device to ask, lives that the host cannot know count as over. */
  isOver(canAsk: boolean): boolean {
    const { systems, stepCount } = this.playback;
    if (!this.isEmissionOver(() => Infinity)) return false;
    const pools = this.atHand();
    if (pools) return this.showsEnd(pools);
    if (this.isForeseenOver || this.wasSeenOver) return true;
    const isUnknowable = systems.some(
      (system) => system.program.kills || this.playback.forecastOf(system).lastDeathStep === Infinity,
    );
    if (!isUnknowable) return false;
    if (canAsk && !this.reading && stepCount - this.readAtStep >= STEPS_BETWEEN_ASKING) this.readQuietly();
    return !canAsk;
  }

  /** There may be births again. */
  revive(): void {
    this.revival++;
    this.wasSeenOver = false;
  }

  /** The pools were emptied or replaced. */
  reset(): void {
    this.revive();
    this.run++;
    this.readAtStep = -1;
    this.latest = this.none;
  }

  private atHand(): PoolCounts[] | undefined {
    const pools = this.playback.systems.map((system) => system.pool.counts);
    return pools.every((counts) => counts !== undefined) ? pools : undefined;
  }

  private showsEnd(pools: readonly PoolCounts[]): boolean {
    return pools.every(({ alive }) => alive === 0) && this.isEmissionOver((index) => pools[index]?.playsDone);
  }

  /** Only the pool knows how far it is in a score, so the caller says. */
  private isEmissionOver(playsDone: (index: number) => number | undefined): boolean {
    const { systems, bursts, isEmitting } = this.playback;
    const isDone = (system: RunningSystem, index: number): boolean => {
      const { score, schedule } = system.emitter;
      return score ? schedule.plays < Infinity && (playsDone(index) ?? 0) >= score.plays : isSpent(system);
    };
    return bursts.length === 0 && (!isEmitting || systems.every(isDone));
  }

  private readQuietly(): void {
    // It fails only with the device, and the runtime reports that.
    this.reading = this.read()
      .catch(() => this.latest)
      .finally(() => (this.reading = undefined));
  }
}
