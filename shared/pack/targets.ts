import { CLIP_TARGETS } from '../bake/targets';
import type { EffectTargetName } from '../bake/targets/names';
import type { EffectTarget } from './effect-target';
import { runtimeTarget } from './runtime/runtime-target';

const EFFECT_TARGETS: Record<EffectTargetName, EffectTarget> = {
  runtime: runtimeTarget,
};

export const TARGETS = { ...CLIP_TARGETS, ...EFFECT_TARGETS };
