import { WebGlRibbons } from '../webgl-ribbons';

export const webGlRibbons = { WebGlRibbons };
