import { AT_REST, type StageFigures } from './figures';
import { FULL_QUALITY } from './governor';
import type { StageSetup } from './setup';

/** All that a face shows of a stage. Each change gives a new object. */
export interface StageState {
  /** `stopped`: even the CPU back end failed. */
  readonly status: 'starting' | 'running' | 'stopped';
  /** Why it stopped, or why the last set-up could not be shown in full. */
  readonly failure: string | undefined;
  readonly adapterName: string | undefined;
  /** The tour changes it too. */
  readonly setup: StageSetup;
  readonly isPaused: boolean;
  readonly isTouring: boolean;
  readonly figures: StageFigures;
}

export const firstState = (setup: StageSetup, isPaused: boolean): StageState => ({
  status: 'starting',
  failure: undefined,
  adapterName: undefined,
  setup,
  isPaused,
  isTouring: false,
  figures: {
    ...AT_REST,
    ...FULL_QUALITY,
    drawn: 0,
    budgetCount: undefined,
    steps: 0,
    isMorphing: false,
    sizePx: [0, 0],
  },
});
