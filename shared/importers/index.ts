import type { Importer } from './importer';
import { PARTICLE_DESIGNER } from './particle-designer/index';
import { PIXI } from './pixi/index';

/** The first that recognises a file converts it. */
export const IMPORTERS: readonly Importer[] = [PIXI, PARTICLE_DESIGNER];
