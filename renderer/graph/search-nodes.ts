import { CATALOG, type Preset, presetsOf } from '#shared/nodes/catalog';
import type { NodeDefinition } from '#shared/nodes/definition';
import { familyOf, familyTitle } from '#shared/nodes/families';

export type Searchable = Pick<NodeDefinition, 'kind' | 'title' | 'help' | 'keywords'> & {
  readonly outputs?: object;
};

/** "gen.colorOverLife" gives gen, color, over, life. */
function wordsOf(text: string): string[] {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** How well one typed word names a node; 0 if it does not. */
function wordScore(typed: string, { kind, title, help, keywords = [], outputs = {} }: Searchable): number {
  if (keywords[0] === typed) return 6;
  const begins = (text: string): boolean => wordsOf(text).some((word) => word.startsWith(typed));
  if (begins(title)) return title.toLowerCase().startsWith(typed) ? 5 : 4;
  if ([kind, familyTitle(familyOf(kind)), ...keywords, ...Object.keys(outputs)].some(begins)) return 3;
  if (`${title} ${kind}`.toLowerCase().includes(typed)) return 2;
  return begins(help) ? 1 : 0;
}

/** The nodes that match every word of the query, best first. An empty query keeps them all, in order. */
export function searchNodes<Node extends Searchable>(nodes: readonly Node[], query: string): Node[] {
  const typed = wordsOf(query);
  const isExact = (name: string): boolean => wordsOf(name).join('') === typed.join('');
  return nodes
    .map((node) => ({ node, scores: typed.map((word) => wordScore(word, node)) }))
    .filter(({ scores }) => !scores.includes(0))
    .map(({ node, scores }) => ({
      node,
      score: isExact(node.title) || isExact(node.kind) ? Number.MAX_VALUE : scores.reduce((a, b) => a + b, 0),
    }))
    .sort((a, b) => b.score - a.score)
    .map(({ node }) => node);
}

const NODES = [...CATALOG.values()];
const PRESETS = NODES.flatMap((node) => presetsOf(node).filter(({ title }) => title !== node.title));

/** Presets show only once something is typed, so that the whole list stays short enough to browse. */
export function searchCatalog(query: string, own: readonly Preset[] = []): Preset[] {
  return searchNodes<Preset>(
    wordsOf(query).length > 0 ? [...own, ...NODES, ...PRESETS] : [...own, ...NODES],
    query,
  );
}
