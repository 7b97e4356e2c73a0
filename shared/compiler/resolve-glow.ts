import type { Effect } from '../document/schema';
import { GLOW_SETTINGS, type GlowSetting } from '../document/settings';
import type { ValueSource } from '../ir/types';
import type { Reporter } from './diagnostic';
import type { EffectProgram } from './program';
import { heldInRange, resolveInRange } from './resolve-in-range';

export function resolveGlow({ glow = {}, knobs }: Effect, report: Reporter): EffectProgram['glow'] {
  const sourceOf = (name: GlowSetting): ValueSource => {
    const spec = GLOW_SETTINGS[name];
    return heldInRange(resolveInRange(`glow.${name}`, glow[name], spec, knobs, report), spec);
  };
  return { strength: sourceOf('strength'), radius: sourceOf('radius'), threshold: sourceOf('threshold') };
}
