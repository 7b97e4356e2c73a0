import type { FrameSet } from '../atlas/frame-set';

/** By `imageKey`. An absent texture is drawn as the default dot, and an absent mask is a point. */
export type Images = ReadonlyMap<string, FrameSet>;
