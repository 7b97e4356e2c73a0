export const TARGET_NAMES = [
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
export type TargetName = (typeof TARGET_NAMES)[number];

/** With the one target that takes effects, and not baked clips. */
export const PACK_TARGET_NAMES = [...TARGET_NAMES, 'runtime'] as const;
export type PackTargetName = (typeof PACK_TARGET_NAMES)[number];

export const DEFAULT_TARGETS: readonly PackTargetName[] = ['frames', 'grid'];
