import type { TargetName } from './names';
import type { Target } from './target';

export const TARGETS: Partial<Record<TargetName, Target>> = {};
