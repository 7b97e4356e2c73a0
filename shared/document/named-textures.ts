import { own } from '../lookup';
import { CATALOG } from '../nodes/catalog';
import { type Library, nodesUnder } from './graphs';
import type { GraphNode, System } from './schema';

/** What a node's texture options hold: the empty name for one that is not set. */
export function namedTextures({ kind, options }: GraphNode): string[] {
  return Object.entries(CATALOG.get(kind)?.options ?? {})
    .filter(([, { editor }]) => editor === 'texture')
    .map(([name, spec]) => own(options, name) ?? spec.default)
    .filter((value) => typeof value === 'string');
}

/** The names of all the textures that a system refers to, in its subgraphs too. */
export function texturesOf({ sprite, nodes }: System, library: Library): string[] {
  return [sprite?.texture, ...nodesUnder(library, Object.values(nodes)).flatMap(namedTextures)].filter(
    (name) => name !== undefined,
  );
}
