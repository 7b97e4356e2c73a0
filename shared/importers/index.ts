import type { Importer } from './importer';
import { PIXI } from './pixi/index';

/** The first that recognises a file converts it. */
export const IMPORTERS: readonly Importer[] = [PIXI];
