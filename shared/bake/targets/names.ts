// Apart from the targets themselves, so that reading a pack loads none of them.

export const CLIP_TARGET_NAMES = [
  'frames',
  'grid',
  'pixi',
  'phaser',
  'godot',
  'unity',
  'unreal',
  'libgdx',
  'webp',
  'gif',
  'showcase',
] as const;
export type ClipTargetName = (typeof CLIP_TARGET_NAMES)[number];

export const EFFECT_TARGET_NAMES = ['runtime'] as const;
export type EffectTargetName = (typeof EFFECT_TARGET_NAMES)[number];

export const TARGET_NAMES = [...CLIP_TARGET_NAMES, ...EFFECT_TARGET_NAMES] as const;
export type TargetName = (typeof TARGET_NAMES)[number];

export const takesEffects = (name: TargetName): boolean => EFFECT_TARGET_NAMES.some((each) => each === name);

export const DEFAULT_TARGETS: readonly TargetName[] = ['frames', 'grid'];
