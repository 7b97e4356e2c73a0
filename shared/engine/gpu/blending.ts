export const TARGET_FORMAT = 'rgba16float';

export const blend = (srcFactor: GPUBlendFactor, dstFactor: GPUBlendFactor): GPUBlendComponent => ({
  srcFactor,
  dstFactor,
});
export const OVER = blend('one', 'one-minus-src-alpha');
