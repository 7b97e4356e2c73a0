import { WebGlGlow } from '../webgl-glow';

export const webGlGlow = { WebGlGlow };
