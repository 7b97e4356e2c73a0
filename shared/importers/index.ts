import type { Importer } from './importer';

/** The first that recognises a file converts it. */
export const IMPORTERS: readonly Importer[] = [];
