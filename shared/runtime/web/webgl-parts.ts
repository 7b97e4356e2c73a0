import { type Extensions, extensions as engineExtensions } from '../../engine/extensions';
import type { webGlGlow } from './optional/webgl-glow';
import type { webGlMaterials } from './optional/webgl-materials';
import type { webGlRibbons } from './optional/webgl-ribbons';

type WebGlExtensions = typeof webGlGlow & typeof webGlRibbons & Partial<typeof webGlMaterials>;

/** The painter's own optional parts are in the engine's table. */
export const extensions = engineExtensions as Extensions & WebGlExtensions;
