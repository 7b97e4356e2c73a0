import { useExtensions } from '../../engine/extensions';
import { webGlGlow } from './optional/webgl-glow';
import { webGlMaterials } from './optional/webgl-materials';
import { webGlRibbons } from './optional/webgl-ribbons';

/** For whatever gives `WebGlPainter` effects that come from their source, and not from a pack. */
export const useWebGlExtensions = (): void => useExtensions(webGlGlow, webGlMaterials, webGlRibbons);
