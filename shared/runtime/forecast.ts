import { knobsOfPlan } from '../compiler/plan-inputs';
import type { SystemProgram } from '../compiler/program';
import type { Births } from '../engine/emission-clock';
import { extensions } from '../engine/extensions';
import { machineFor } from '../engine/machines';
import type { Score, ScorePlace } from '../engine/score';
import type { Knobs } from '../ramps/knob-keys';

/** A step of the effect, and the knobs that its births read. */
export interface Moment {
  readonly step: number;
  readonly stepRate: number;
  readonly knobs: Knobs;
}

/** A ribbon's ghost starts after its particle's last step, and is rounded up by itself. */
const RIBBON_ALLOWANCE_STEPS = 2;

/**
 * The latest that a system's particles can live, worked out from its births alone, so that the end of an
 * effect is known without asking the GPU.
 */
export class Forecast {
  lastBirthStep = -Infinity;
  /** Infinity if a life was given that the host cannot know. */
  lastDeathStep = -Infinity;
  /** Where the pool would be in its score, were all lives the longest. */
  readonly place: ScorePlace = { scoreCursor: 0, playsDone: 0 };
  private known: { life: object; knobValues: string; lifeSec: number } | undefined;

  /** After a step, with what the emitter gave. */
  note(system: SystemProgram, moment: Moment, source: Births | Score): void {
    const { count, firstLead, leadSpacing } =
      'steps' in source
        ? extensions.followScore(source, this.place, Number(this.lastDeathStep >= moment.step))
        : source;
    // The last birth has the least of the step left to live.
    if (count > 0) this.noteBirth(system, moment, Math.max(firstLead - (count - 1) * leadSpacing, 0));
  }

  /** The same for a child system, which has births for as long as its parent may have events. */
  noteEvents(system: SystemProgram, moment: Moment, parent: Forecast): void {
    const lastEventStep = system.parent?.trigger === 'birth' ? parent.lastBirthStep : parent.lastDeathStep;
    if (moment.step <= lastEventStep) this.noteBirth(system, moment, 0);
  }

  noteBirth(system: SystemProgram, { step, stepRate, knobs }: Moment, lead: number): void {
    const lifeSteps =
      this.longestLifeSec(system, knobs) * stepRate + (system.ribbon ? RIBBON_ALLOWANCE_STEPS : 0);
    this.lastBirthStep = step;
    // Half of the allowance that the spawn stage makes for rounding, so that this is never the earlier.
    const deathStep = step + Math.max(Math.ceil(lifeSteps - lead - 5e-5), 0);
    this.lastDeathStep = Math.max(this.lastDeathStep, deathStep);
  }

  private longestLifeSec({ life, longestLifeSec, emitter }: SystemProgram, knobs: Knobs): number {
    if (typeof life === 'string') return life === 'fixed' ? longestLifeSec : Infinity;
    const { known } = this;
    const knobValues = knobsOfPlan(life.plan)
      .map((name) => knobs[name]?.value)
      .join();
    if (known?.life === life && known.knobValues === knobValues) return known.lifeSec;
    // The pool may be ahead in its score, and have given these births their lives under earlier knobs.
    const lifeSec = Math.max(
      extensions.largestOf(machineFor(life.plan, life.table), [knobs]),
      (emitter.repeat === 'whenDead' && known?.lifeSec) || 0,
    );
    this.known = { life, knobValues, lifeSec };
    return lifeSec;
  }
}
