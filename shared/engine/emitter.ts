import type { EffectProgram, EmitterProgram } from '../compiler/program';
import type { Vec2 } from '../document/values';
import { type Births, EmissionClock, NO_BIRTHS, snap } from './emission-clock';
import type { EmitterPath } from './emitter-path';
import { extensions } from './extensions';
import { type Schedule, scheduleOf, settingOf, timedPeriodSteps } from './schedule';
import type { Score } from './score';

/** A move in a straight line, in one step. */
export interface Travel {
  readonly from: Vec2;
  readonly to: Vec2;
}

const ZERO: Vec2 = [0, 0];
const ON_NO_PATH: readonly [Vec2, Vec2] = [ZERO, ZERO];
/** For an effect whose origin stays at (0, 0). */
export const STILL: Travel = { from: ZERO, to: ZERO };

/** What follows from an emitter's numbers. */
interface Tuning {
  readonly program: EmitterProgram;
  readonly schedule: Schedule;
  readonly score: Score | undefined;
  readonly offset: Vec2;
  readonly path: EmitterPath | undefined;
}

/** Says, step by step, where a system's emitter is and what it gives birth to. */
export class Emitter {
  private tuning: Tuning;
  private readonly stepRate: number;
  clock: EmissionClock;
  /** How many plays came before this one, and after which step this one began. */
  play = 0;
  playStart = 0;
  /** Keeps it in place on its path when the speed changes. */
  lapBias = 0;
  step = 0;
  /** From where its knobs now put the start of the last step, to where it really was. */
  drift = ZERO;

  constructor(
    program: EmitterProgram,
    private readonly effect: EffectProgram,
    private readonly loopSec: number,
  ) {
    this.stepRate = effect.stepRate;
    this.tuning = this.tune(program);
    this.clock = new EmissionClock(this.stepRate);
  }

  get schedule(): Schedule {
    return this.tuning.schedule;
  }

  /** For one that repeats when all are dead, whose pool then counts the births. */
  get score(): Score | undefined {
    return this.tuning.score;
  }

  /** Its last play has run its time. */
  get isSpent(): boolean {
    return this.clock.isOver && this.play + 1 >= this.schedule.plays;
  }

  /** Its clock will give no more births. */
  get isOver(): boolean {
    const { eventsPerSec, eventsPerPx, groupSize } = this.schedule;
    return this.isSpent || eventsPerSec * groupSize + eventsPerPx === 0;
  }

  /** The last step came after the delay, and before the end of the duration. */
  get isActive(): boolean {
    const { durationSec, repeat } = this.schedule;
    const sinceStart = this.step - this.startStep;
    return sinceStart > 0 && (repeat === 'whenDead' || sinceStart - 1 < snap(durationSec * this.stepRate));
  }

  /** To be called for each step in turn, before `travelWith` and `births`. `program` has the step's own numbers. */
  beginStep(step: number, program = this.tuning.program): void {
    this.drift = ZERO;
    if (!hasSameNumbers(program, this.tuning.program)) this.retune(program);
    const { repeat, plays } = this.schedule;
    this.step = step;
    if (repeat !== 'timed' || this.play + 1 >= plays) return;
    if (step - 1 < this.startStep + timedPeriodSteps(this.schedule, this.stepRate)) return;
    this.play++;
    this.playStart = step - 1;
    if (!program.path?.ridesOn) this.lapBias = 0;
    this.clock = new EmissionClock(this.stepRate);
  }

  /** Its move in the last step, given that of the effect's origin. */
  travelWith({ from, to }: Travel): Travel {
    const { step, drift } = this;
    const { path, offset } = this.tuning;
    const lapsAt = (at: number): number => this.lapBias + this.lapsPerSec * this.playedSec(at);
    const [pathFrom, pathTo] = path?.between(lapsAt(step - 1), lapsAt(step)) ?? ON_NO_PATH;
    return {
      from: [from[0] + offset[0] + pathFrom[0] + drift[0], from[1] + offset[1] + pathFrom[1] + drift[1]],
      to: [to[0] + offset[0] + pathTo[0], to[1] + offset[1] + pathTo[1]],
    };
  }

  births({ from, to }: Travel): Births {
    if (this.score) return NO_BIRTHS;
    const { schedule, stepRate } = this;
    const pace =
      schedule.repeat === 'never' ? schedule : { ...schedule, delaySec: this.startStep / stepRate };
    return this.clock.tick(this.step, pace, Math.hypot(to[0] - from[0], to[1] - from[1]));
  }

  private tune(program: EmitterProgram): Tuning {
    const { effect, loopSec } = this;
    const schedule = scheduleOf(program, effect.knobs);
    const [x = 0, y = 0] = settingOf(program, effect.knobs, 'position');
    const path = program.path && new extensions.EmitterPath(program.path, program, effect.knobs, loopSec);
    return {
      program,
      schedule: loopSec > 0 ? extensions.closedOver(loopSec, this.stepRate, schedule, path) : schedule,
      score: schedule.repeat === 'whenDead' ? extensions.writeScore(schedule, this.stepRate) : undefined,
      offset: [x, y],
      path,
    };
  }

  /** Where new numbers move it, it travels there in the coming step, and leaves births along the way. */
  private retune(program: EmitterProgram): void {
    const place = (): Vec2 => this.travelWith(STILL).to;
    const [[oldX, oldY], oldLapsPerSec] = [place(), this.lapsPerSec];
    this.tuning = this.tune(program);
    this.lapBias += (oldLapsPerSec - this.lapsPerSec) * this.playedSec(this.step);
    const [x, y] = place();
    this.drift = [oldX - x, oldY - y];
  }

  get lapsPerSec(): number {
    return this.tuning.path?.lapsPerSec ?? 0;
  }

  /** When this play begins, in steps. */
  private get startStep(): number {
    const { delaySec, repeat } = this.schedule;
    const delay = snap(delaySec * this.stepRate);
    return repeat === 'never' ? delay : this.play === 0 ? Math.ceil(delay) : this.playStart;
  }

  playedSec(step: number): number {
    const ridesOn = this.tuning.program.path?.ridesOn;
    const since = ridesOn ? Math.ceil(snap(this.schedule.delaySec * this.stepRate)) : this.startStep;
    return Math.max(step - since, 0) / this.stepRate;
  }
}

/** For two forms of one emitter, whose settings that differ are literals. */
function hasSameNumbers(one: EmitterProgram, other: EmitterProgram): boolean {
  if (one === other) return true;
  return Object.entries(one.settings).every(([name, source]) => {
    const twin = other.settings[name as keyof EmitterProgram['settings']];
    if (source?.kind !== 'literal' || twin?.kind !== 'literal') return source === twin;
    return source.components.every((part, at) => part === twin.components[at]);
  });
}
