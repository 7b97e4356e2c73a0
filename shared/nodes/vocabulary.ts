import { type Catalog, CATALOG } from './catalog';
import { type PathDefinition, PATHS } from './paths';

/** The names that an effect may use. A game can compile with more than are built in. */
export interface Vocabulary {
  readonly nodes: Catalog;
  readonly paths: readonly PathDefinition[];
}

export const BUILT_IN: Vocabulary = { nodes: CATALOG, paths: PATHS };
