// `sparkloom/morph`. It stands apart so that a game which only plays does not download it.
import { become } from '../become';
import type { Effect } from '../effect';
import type { Instance } from '../instance';
import { checkedValues } from '../params';

export interface MorphOptions<Knobs extends object> {
  /** How long it takes. The default is 1.5. */
  readonly seconds?: number;
  /** As for `play`: those that are left out have the new effect's own values. */
  readonly knobs?: Partial<Knobs>;
}

/**
 * Turns an instance into a loaded effect, which may be its own with other knobs. It has begun when this returns,
 * and the event `morphed` ends it. Gives back the same instance, typed for its new effect.
 */
export function morph<Knobs extends object, SystemId extends string>(
  instance: Instance<object>,
  effect: Effect<Knobs, SystemId>,
  { knobs = {} }: MorphOptions<Knobs> = {},
): Instance<Knobs, SystemId> {
  const values = checkedValues(effect.prepared.program.knobs, knobs);
  void become(instance, effect).then(() => instance.playback.setOverrides(values));
  return instance as Instance<Knobs, SystemId>;
}
