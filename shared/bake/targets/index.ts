import { godotTarget } from './engines/godot';
import { libgdxTarget } from './engines/libgdx';
import { phaserTarget } from './engines/phaser';
import { pixiTarget } from './engines/pixi';
import { unityTarget } from './engines/unity';
import { unrealTarget } from './engines/unreal';
import { framesTarget } from './frames';
import { gifTarget } from './gif';
import { gridTarget } from './grid';
import type { ClipTargetName } from './names';
import { showcaseTarget } from './showcase';
import type { ClipTarget } from './target';
import { webpTarget } from './webp';

export const CLIP_TARGETS: Record<ClipTargetName, ClipTarget> = {
  frames: framesTarget,
  grid: gridTarget,
  pixi: pixiTarget,
  phaser: phaserTarget,
  godot: godotTarget,
  unity: unityTarget,
  unreal: unrealTarget,
  libgdx: libgdxTarget,
  webp: webpTarget,
  gif: gifTarget,
  showcase: showcaseTarget,
};
