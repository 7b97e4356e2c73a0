import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';
import { ROOT } from '../paths.js';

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
const ON_BOTH = [
  idOf('runtime/web/unpack.ts'),
  idOf('runtime/web/pixi.ts'),
  ...optional(/^(?!gpu-|cpu-|webgl-)/),
];
const ON_GPU = [idOf('runtime/web/pixi/webgpu-bridge.ts'), ...optional(/^gpu-/)];
const ON_CPU = [idOf('runtime/web/pixi/webgl-bridge.ts'), ...optional(/^(cpu|webgl)-/)];

function reachedFrom(roots: readonly string[], graph: Rolldown.ChunkingContext): Set<string> {
  const reached = new Set(roots);
  for (const id of reached) for (const next of graph.getModuleInfo(id)?.importedIds ?? []) reached.add(next);
  return reached;
}

/**
 * One chunk for each back end with its optional parts, and one for the runtime and what they share. A game's
 * bundler shakes out what is unused but never splits a module, so a page fetches two files and not many small
 * ones, which compress far worse. Nothing in these may import Pixi, or do anything when it is imported.
 */
export function playingChunks(): Rolldown.CodeSplittingGroup[] {
  const group = (
    name: string,
    idsIn: (graph: Rolldown.ChunkingContext) => Iterable<string>,
  ): Rolldown.CodeSplittingGroup => {
    let ids: Set<string> | undefined;
    return { debugName: name, name: (id, graph) => ((ids ??= new Set(idsIn(graph))).has(id) ? name : null) };
  };
  // An earlier group keeps its modules.
  return [
    group('core', (graph) => {
      const needed = [ON_BOTH, ON_GPU, ON_CPU].flatMap((roots) => [...reachedFrom(roots, graph)]);
      return [...reachedFrom(ALWAYS, graph), ...needed.filter((id, at) => needed.indexOf(id) < at)];
    }),
    group('webgpu', (graph) => reachedFrom(ON_GPU, graph)),
    group('webgl', (graph) => reachedFrom(ON_CPU, graph)),
  ];
}
