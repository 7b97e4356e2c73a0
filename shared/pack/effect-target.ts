import type { PackHeading, Target, TargetPlan } from '../bake/targets/target';
import type { ListedEffect } from './runtime/ship-effect';

export interface EffectPack extends PackHeading {
  /** One for each of the pack's entries, whatever its variants. */
  readonly effects: readonly ListedEffect[];
}

export interface EffectTargetPlan extends TargetPlan {
  /** The file that a game loads, which the manifest gives for each effect. */
  readonly module: string;
}

/** A target that takes compiled effects, for a game to play live. Nothing is baked for it. */
export type EffectTarget = Target<EffectPack, EffectTargetPlan>;
