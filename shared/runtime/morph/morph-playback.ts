import { dequal } from 'dequal/lite';
import type { Vec2 } from '../../document/values';
import type { Backend, Glow, Layer, PoolMaker } from '../../engine/backend';
import { mixGlows } from '../../engine/morph/blend-values';
import { cpuMorpher } from '../../engine/morph/cpu-morpher';
import { gpuMorpher } from '../../engine/morph/gpu-morpher';
import type { Rebirth } from '../../engine/morph/morpher';
import { headStartFor } from '../../engine/morph/pairing';
import { Passages } from '../../engine/morph/passage';
import { MorphClock } from '../../engine/morph/phase';
import type { PreparedEffect } from '../../engine/playback';
import { progressOf, resume } from '../../engine/progress';
import type { RunningSystem } from '../../engine/running-system';
import { own, present } from '../../lookup';
import { GamePlayback } from '../game-playback';
import type { AnyKnobs } from '../knob-values';
import { changedKnobs, fadedKnobs, knobsOfSystem, rebirthOf, valueOf } from './knob-changes';

/** What the newest morph eases on the host. */
interface Fade {
  readonly clock: MorphClock;
  readonly glow: Glow | undefined;
  /** Where they start from. */
  readonly knobs: AnyKnobs;
  /** All that the systems were last given in place of `overrides`. */
  shown: AnyKnobs;
}

/** A playback that began as another. Once its morphs are over, it adds one test to a step. */
export class MorphPlayback extends GamePlayback {
  /** The newest morph has ended, and nobody has been told. */
  hasEnded = false;
  private fade: Fade | undefined;
  private passages: Passages | undefined;

  /** It takes all that `old` has, which must not be used again. With `goesOn`, the two play one effect. */
  static after(
    old: GamePlayback,
    backend: Backend,
    prepared: PreparedEffect,
    { knobs, seconds, goesOn }: { knobs: AnyKnobs; seconds: number; goesOn: boolean },
  ): MorphPlayback {
    const playback = new MorphPlayback(backend, prepared, old.seed, knobs);
    const earlier = old instanceof MorphPlayback ? old : undefined;
    const shown = earlier?.fade?.shown ?? old.overrides;
    playback.jumpTo(old.origin);
    const changed = goesOn ? changedKnobs(old.effect.knobs, old.overrides, knobs) : [];
    const rebirths = goesOn ? old.systems.map((system) => rebirthOf(system, changed)) : [];
    if (goesOn) playback.goOnFrom(old, prepared, rebirths);
    else playback.startAhead();
    playback.travel = old.travel;
    playback.pointer = old.pointer;

    const clock = new MorphClock(seconds, playback.effect.stepRate);
    playback.fade = { clock, glow: old.glowAt(0), knobs: playback.knobsToFade(old, shown), shown: {} };
    playback.setOverrides(knobs);
    playback.passages = earlier?.passages ?? new Passages(backend.kind === 'gpu' ? gpuMorpher : cpuMorpher);
    playback.passages.begin(old, playback, seconds, rebirths);
    return playback;
  }

  /** Something of a morph still shows. */
  get isMorphing(): boolean {
    return this.fade !== undefined || this.passages !== undefined;
  }

  override setOverrides(values: AnyKnobs, before?: AnyKnobs): void {
    const { fade } = this;
    if (!fade) return super.setOverrides(values, before);
    const shown = { ...values, ...fadedKnobs(this.effect.knobs, fade.knobs, values, fade.clock.at(0).share) };
    super.setOverrides(shown, fade.shown);
    fade.shown = shown;
    this.overrides = values;
  }

  override glowAt(lag: number): Glow | undefined {
    const { fade } = this;
    return fade ? mixGlows(fade.glow, super.glowAt(lag), fade.clock.at(lag).share) : super.glowAt(lag);
  }

  override layers(lag: number): Layer[] {
    return this.passages?.layers(this, lag) ?? super.layers(lag);
  }

  override reseed(seed: number): void {
    this.cutShort();
    super.reseed(seed);
  }

  override cutShort(): void {
    this.passages?.clear();
    this.passages = undefined;
    this.endFade();
  }

  override destroy(): void {
    this.cutShort();
    super.destroy();
  }

  protected override takeStep(to: Vec2, stepsLeft: number): void {
    const { fade, passages } = this;
    passages?.beforeStep(this);
    if (passages?.isEmpty) this.passages = undefined;
    fade?.clock.tick();
    if (fade?.clock.isOver) this.endFade();
    else if (fade && Object.keys(fade.knobs).length > 0) this.setOverrides(this.overrides);
    super.takeStep(to, stepsLeft);
  }

  protected override stepSystem(system: RunningSystem, step: number): void {
    super.stepSystem(system, step);
    this.passages?.afterStep(system);
  }

  private startAhead(): void {
    for (const index of this.effect.stepOrder) {
      const system = present(this.systems[index], 'a system');
      const { program, emitter } = system;
      const parent = this.systems[program.parent?.index ?? -1];
      system.headStart = parent?.headStart ?? headStartFor(program, emitter.schedule, this.effect);
    }
    this.prewarm();
  }

  /** Each system keeps its clock, and also its pool unless its particles are born again. */
  private goOnFrom(
    old: GamePlayback,
    prepared: PreparedEffect,
    reborn: readonly (Rebirth | undefined)[],
  ): void {
    const fresh = this.systems;
    fresh.forEach((system, index) => {
      const delaySteps = Math.floor(system.emitter.schedule.delaySec * this.effect.stepRate + 1e-6);
      system.headStart = reborn[index] ? delaySteps + 1 : 0;
    });
    this.prewarm();

    const kept = old.systems.map((system, index) => (reborn[index] ? fresh[index] : undefined) ?? system);
    for (const system of fresh) if (!kept.includes(system)) system.pool.destroy();
    const makers = kept.map(
      ({ pool }): PoolMaker =>
        () =>
          pool,
    );
    // With the old knobs, so that no emitter moves before they start to ease.
    this.install({ ...prepared, makers }, old.knobs.held);
    ({ stepCount: this.stepCount, isEmitting: this.isEmitting, bursts: this.bursts } = old);
    old.systems.forEach((system, index) => {
      resume(present(this.systems[index], 'a system'), progressOf(system), system.effectStep);
      if (!reborn[index]) Object.assign(this.forecastOf(system), old.forecastOf(system));
    });
  }

  /** Gradients of one name, and what the systems that kept their pools read. The others' looks are blended. */
  private knobsToFade(old: GamePlayback, shown: AnyKnobs): AnyKnobs {
    const { knobs } = this.effect;
    const kept = this.systems.filter(({ pool }) => old.systems.some((system) => system.pool === pool));
    const read = kept.flatMap(({ program }) => knobsOfSystem(program));
    const from = Object.entries(knobs).flatMap(([name, { type }]) => {
      const fades =
        own(old.effect.knobs, name)?.type === type && (type === 'gradient' || read.includes(name));
      const changes = !dequal(valueOf(old.effect.knobs, shown, name), valueOf(knobs, this.overrides, name));
      return fades && changes ? [[name, present(valueOf(old.knobsAt(), shown, name), name)] as const] : [];
    });
    return Object.fromEntries(from);
  }

  private endFade(): void {
    const { fade } = this;
    if (!fade) return;
    this.fade = undefined;
    this.hasEnded = true;
    this.setOverrides(this.overrides, fade.shown);
  }
}
