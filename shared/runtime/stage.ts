import type { Backend } from '../engine/backend';
import type { Instance } from './instance';

/** What a runtime shares with its effects and their instances. */
export interface Stage {
  readonly backend: Backend;
  readonly maxFrameSec: number | undefined;
  /** Oldest first. */
  readonly instances: Set<Instance<object>>;
  isLost: boolean;
  isDestroyed: boolean;
}
