import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';
import { ROOT } from './paths.js';

const idOf = (path: string): string => normalizePath(join(ROOT, 'shared', path));

/** As entries they get chunks of their own, which a game's bundler drops whole if its pack does not use them. */
export const OPTIONAL_ENTRIES = Object.fromEntries(
  ['engine/optional', 'runtime/web/optional'].flatMap((folder) =>
    readdirSync(idOf(folder)).map((file) => [`optional/${basename(file, '.ts')}`, idOf(`${folder}/${file}`)]),
  ),
);

const optional = (name: RegExp): string[] =>
  Object.values(OPTIONAL_ENTRIES).filter((id) => name.test(basename(id)));

const ALWAYS = [idOf('runtime/runtime.ts')];
/** What a page may fetch apart from each other. */
const SIDES = [
  [idOf('engine/gpu/gpu-backend.ts')],
  optional(/^gpu-/),
  [idOf('engine/cpu/cpu-backend.ts'), idOf('runtime/web/webgl-painter.ts'), ...optional(/^(cpu|webgl)-/)],
];

function reachedFrom(roots: readonly string[], graph: Rolldown.ChunkingContext): Set<string> {
  const reached = new Set(roots);
  for (const id of reached) for (const next of graph.getModuleInfo(id)?.importedIds ?? []) reached.add(next);
  return reached;
}

/**
 * Puts what two sides share in one chunk with the runtime itself. A game's bundler would make several small
 * files of it, and each file is compressed alone.
 */
export function coreChunk(): Rolldown.CodeSplittingGroup {
  let core: Set<string> | undefined;
  const coreOf = (graph: Rolldown.ChunkingContext): Set<string> => {
    const ofSides = SIDES.flatMap((roots) => [...reachedFrom(roots, graph)]);
    return new Set([...reachedFrom(ALWAYS, graph), ...ofSides.filter((id, at) => ofSides.indexOf(id) < at)]);
  };
  return { name: (id, graph) => ((core ??= coreOf(graph)).has(id) ? 'core' : null) };
}
