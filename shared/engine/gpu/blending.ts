import type { BlendMode } from '../../document/schema';

export const TARGET_FORMAT = 'rgba16float';

const blend = (srcFactor: GPUBlendFactor, dstFactor: GPUBlendFactor): GPUBlendComponent => ({
  srcFactor,
  dstFactor,
});
export const OVER = blend('one', 'one-minus-src-alpha');
export const ADD = blend('one', 'one');

/** Light covers nothing, so the target's alpha stays the share of the backdrop that is hidden. */
const KEEP = blend('zero', 'one');

export const BLEND_STATES: Record<BlendMode, GPUBlendState> = {
  normal: { color: OVER, alpha: OVER },
  add: { color: ADD, alpha: KEEP },
  screen: { color: blend('one', 'one-minus-src'), alpha: KEEP },
  multiply: { color: blend('zero', 'src'), alpha: OVER },
};
