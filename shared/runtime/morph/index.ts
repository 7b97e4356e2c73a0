// `sparkloom/morph`. It stands apart so that a game which only plays does not download it.
import { PLAY_LIMITS } from '../../document/play-limits';
import { InputError } from '../../input-error';
import { Census } from '../census';
import type { Effect } from '../effect';
import { checkRange, type Instance } from '../instance';
import { checkedValues } from '../params';
import { changedKnobs } from './knob-changes';
import { MorphPlayback } from './morph-playback';

export interface MorphOptions<Knobs extends object> {
  /** How long it takes. The default is 1.5. */
  readonly seconds?: number;
  /** As for `play`: those that are left out have the new effect's own values. */
  readonly knobs?: Partial<Knobs>;
}

/** An instance does not finish while it morphs. It is asked once its steps are submitted, so listeners may run. */
class MorphCensus extends Census {
  constructor(
    private readonly morphing: MorphPlayback,
    private readonly instance: Instance<object>,
  ) {
    super(morphing);
  }

  override isOver(canAsk: boolean): boolean {
    const { morphing, instance } = this;
    if (morphing.hasEnded) {
      morphing.hasEnded = false;
      instance.listeners.emit('morphed');
      // A listener may have morphed, restarted or destroyed it.
      return false;
    }
    return !morphing.isMorphing && super.isOver(canAsk);
  }
}

/**
 * Turns an instance into a loaded effect, which may be its own with other knobs. It has begun when this returns,
 * and the event `morphed` ends it. Gives back the same instance, typed for its new effect.
 */
export function morph<Knobs extends object, SystemId extends string>(
  instance: Instance<object>,
  effect: Effect<Knobs, SystemId>,
  { seconds = 1.5, knobs: given = {} }: MorphOptions<Knobs> = {},
): Instance<Knobs, SystemId> {
  const { prepared, stage } = effect;
  if (stage !== instance.effect.stage) throw new InputError('That effect was loaded by another runtime.');
  checkRange('The length of the morph', seconds, PLAY_LIMITS.prewarmSec);
  const knobs = checkedValues(prepared.program.knobs, given);
  if (!instance.isDestroyed) {
    instance.begin();
    const old = instance.playback;
    // A switch has no values in between, so what it changes is blended as another effect is.
    const isSwitch = (name: string): boolean => prepared.program.knobs[name]?.type === 'bool';
    const goesOn =
      prepared.program === old.effect &&
      !instance.isFinished &&
      !changedKnobs(prepared.program.knobs, old.overrides, knobs).some(isSwitch);
    const playback = MorphPlayback.after(old, stage.backend, prepared, { knobs, seconds, goesOn });
    instance.params.playback = instance.playback = playback;
    instance.census = new MorphCensus(playback, instance);
    instance.isFinished = false;
    instance.belongTo(effect);
    stage.backend.flush();
  }
  return instance as Instance<Knobs, SystemId>;
}

/** Whether it has yet to become what the last `morph` asked for. */
export const isMorphing = (instance: Instance<object>): boolean =>
  instance.playback instanceof MorphPlayback && instance.playback.isMorphing;
