import type { Importer } from './importer';
import { PARTICLE_DESIGNER } from './particle-designer/index';
import { PIXI } from './pixi/index';
import { PYLINKA } from './pylinka/index';

/** The first that recognises a file converts it. */
export const IMPORTERS: readonly Importer[] = [PYLINKA, PIXI, PARTICLE_DESIGNER];
