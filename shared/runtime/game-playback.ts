import type { Vec2 } from '../document/values';
import type { Backend, Glow, Layer } from '../engine/backend';
import { extensions } from '../engine/extensions';
import type { HeldKnobs } from '../engine/live-knobs';
import { Playback, type PreparedEffect } from '../engine/playback';
import type { RunningSystem } from '../engine/running-system';
import { settingOf } from '../engine/schedule';
import { InputError } from '../input-error';
import { own, present } from '../lookup';
import type { Gradient } from '../ramps/gradient';
import type { Knobs } from '../ramps/knob-keys';
import { Forecast, type Moment } from './forecast';
import type { AnyKnobs } from './knob-values';

interface Burst {
  readonly systemId: string;
  readonly count: number;
  readonly origin: Vec2;
}

/** A playback that a game can stop, add bursts to and give gradients, and that foresees its own end. */
export class GamePlayback extends Playback {
  isEmitting = true;
  /** For the next step. */
  bursts: Burst[] = [];
  /** Values that fit their knobs. */
  overrides: AnyKnobs = {};
  /** By the system's id. */
  readonly forecasts = new Map<string, Forecast>();

  constructor(backend: Backend, effect: PreparedEffect, seed: number, overrides: AnyKnobs) {
    super(backend, effect, { seed });
    this.setOverrides(overrides);
  }

  knobsAt(lag = 0): Knobs {
    return this.knobs.at(this.stepCount - lag);
  }

  glowAt(lag: number): Glow | undefined {
    // It is there if any effect may glow.
    return extensions.glowOf?.({ ...this.effect, knobs: this.knobsAt(lag) });
  }

  forecastOf({ program }: RunningSystem): Forecast {
    const forecast = this.forecasts.get(program.id) ?? new Forecast();
    this.forecasts.set(program.id, forecast);
    return forecast;
  }

  override reseed(seed: number): void {
    this.isEmitting = true;
    this.bursts = [];
    this.forecasts.clear();
    super.reseed(seed);
  }

  setOverrides(values: AnyKnobs, before = this.overrides): void {
    this.overrides = values;
    // It passes over the gradients.
    this.holdKnobs(values as HeldKnobs);
    for (const { program, pool, inputs } of this.systems) {
      if (program.knobRows.every(({ knob }) => own(values, knob) === own(before, knob))) continue;
      // The table is shared with the effect's other instances for as long as it does not differ.
      const rows = program.knobRows.filter(({ knob }) => own(values, knob));
      const table = rows.length > 0 ? program.table.slice() : program.table;
      for (const { knob, start } of rows)
        table.set(extensions.sampleGradient(values[knob] as Gradient).samples, start);
      pool.useTable(table);
      inputs.useTable(table);
    }
  }

  /** Ends a morph at once, in a playback that can have one. */
  cutShort?(): void;

  /** Without a count, each system gives its emitter's own. */
  burst(count: number | undefined, systemId: string | undefined, origin: Vec2): void {
    const roots = this.effect.systems.filter(({ parent }) => !parent);
    const chosen = roots.filter(({ id }) => id === (systemId ?? id));
    if (systemId !== undefined && chosen.length === 0) {
      const ids = roots.map(({ id }) => `"${id}"`).join(', ');
      throw new InputError(`No system "${systemId}" has an emitter of its own. These do: ${ids}.`);
    }
    for (const { id, emitter } of chosen) {
      const wanted = Math.round(count ?? settingOf(emitter, this.knobsAt(), 'count')[0] ?? 0);
      if (wanted > 0) this.bursts.push({ systemId: id, count: wanted, origin });
    }
  }

  stop(): void {
    for (const system of this.systems) {
      // The pool may be ahead of the forecast in its score. A birth in the next step covers that, children too.
      if (this.isEmitting && system.emitter.score && system.emitter.isActive)
        this.forecastOf(system).noteBirth(system.program, this.momentOf(this.stepCount + 1), 0);
    }
    this.isEmitting = false;
  }

  /** Plays this many steps at once, and keeps the bursts for the step after them. */
  skip(steps: number): void {
    const bursts = this.bursts.splice(0);
    this.record(steps);
    this.bursts = bursts;
  }

  layers(lag: number): Layer[] {
    return this.systems.map((system) => system.layer(this.stepCount, this.travel, lag));
  }

  protected override stepSystem(system: RunningSystem, step: number): void {
    const { program } = system;
    const [forecast, moment] = [this.forecastOf(system), this.momentOf(step)];
    const source = system.step(step, this.travel, this.isEmitting);
    if ('parent' in source) {
      const parent = present(this.systems[program.parent?.index ?? -1]);
      forecast.noteEvents(program, moment, this.forecastOf(parent));
    } else forecast.note(program, moment, source);
    if (step < 1 || this.bursts.length === 0) return;
    const due = this.bursts.filter(({ systemId }) => systemId === program.id);
    this.bursts = this.bursts.filter(({ systemId }) => systemId !== program.id);
    for (const { count, origin } of due) {
      system.burst(count, origin, this.travel);
      forecast.noteBirth(program, moment, 1);
    }
  }

  private momentOf(step: number): Moment {
    return { step, stepRate: this.effect.stepRate, knobs: this.knobs.at(step - 1) };
  }
}
