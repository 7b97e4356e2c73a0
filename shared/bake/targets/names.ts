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
] as const;
export type TargetName = (typeof TARGET_NAMES)[number];

export const DEFAULT_TARGETS: readonly TargetName[] = ['frames', 'grid'];
