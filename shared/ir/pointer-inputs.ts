import type { StepInputName } from './types';

/** The last clicks, newest first. */
export const CLICK_INPUTS = ['click1', 'click2', 'click3', 'click4'] as const satisfies StepInputName[];

export const POINTER_INPUTS: readonly StepInputName[] = ['pointer', 'gesture', ...CLICK_INPUTS];
