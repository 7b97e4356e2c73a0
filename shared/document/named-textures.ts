import { own } from '../lookup';
import { CATALOG } from '../nodes/catalog';
import type { GraphNode, System } from './schema';

/** What a node's texture options hold: the empty name for one that is not set. */
export function namedTextures({ kind, options }: GraphNode): string[] {
  return Object.entries(CATALOG.get(kind)?.options ?? {})
    .filter(([, { editor }]) => editor === 'texture')
    .map(([name, spec]) => own(options, name) ?? spec.default)
    .filter((value) => typeof value === 'string');
}

/** The names of all the textures that a system refers to. */
export function texturesOf({ sprite, nodes }: System): string[] {
  return [sprite?.texture, ...Object.values(nodes).flatMap(namedTextures)].filter(
    (name) => name !== undefined,
  );
}
