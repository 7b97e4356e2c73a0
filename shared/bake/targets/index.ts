import { framesTarget } from './frames';
import { gridTarget } from './grid';
import type { TargetName } from './names';
import type { Target } from './target';

export const TARGETS: Partial<Record<TargetName, Target>> = {
  frames: framesTarget,
  grid: gridTarget,
};
