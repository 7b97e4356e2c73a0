import { findSystem } from '../document/address';
import type { Effect } from '../document/schema';
import { type Origin, TAG, traceOrigins } from '../ir/origins';
import { compileEffect } from './compile';
import { flatten } from './flatten';
import type { CodeTarget } from './print';

/** A listing, and for each of its lines the nodes that it comes from, by the ids that they run under. */
interface MappedCode {
  readonly code: string;
  readonly origins: readonly (readonly Origin[])[];
}

/** It is kept beside the code and never in it, since the code's text is the pipeline cache's key. */
export interface LineMap extends Readonly<Record<CodeTarget, MappedCode>> {
  /** The way to each node that leads to an output, through uses of subgraphs. */
  readonly paths: ReadonlyMap<string, readonly string[]>;
}

/** Compiles the effect once more, following one system's nodes. Undefined if the effect has errors. */
export function lineMapOf(effect: Effect, systemId: string): LineMap | undefined {
  const { result, tags } = traceOrigins(systemId, () => compileEffect(effect));
  const [written, compiled] = [
    findSystem(effect, systemId),
    result.program?.systems.find(({ id }) => id === systemId),
  ];
  if (!written || !compiled) return undefined;
  const untag = (tagged: string): MappedCode => ({
    code: tagged.replace(TAG, ''),
    origins: tagged
      .split('\n')
      .map((line) => [...line.matchAll(TAG)].flatMap(([, tag]) => tags[Number(tag)] ?? [])),
  });
  const { paths } = flatten(effect, written);
  return {
    wgsl: untag(compiled.wgsl),
    js: untag(compiled.js),
    paths: new Map(compiled.liveNodes.map((id) => [id, paths.get(id) ?? [id]])),
  };
}

/** Line numbers, from 1. */
export interface NodeLines {
  /** Some of the nodes lead to an output. */
  readonly isLive: boolean;
  /** Those that do the nodes' work for each particle. */
  readonly own: readonly number[];
  /** Those that only read what the host has worked out for them. */
  readonly reading: readonly number[];
}

/** The lines of the nodes at `selected`. A use of a subgraph has those of all that is inside it. */
export function linesOf(
  map: LineMap,
  target: CodeTarget,
  selected: readonly (readonly string[])[],
): NodeLines {
  const isSelected = (path: readonly string[]): boolean =>
    selected.some((start) => start.every((step, depth) => step === path[depth]));
  const ids = new Set([...map.paths].filter(([, path]) => isSelected(path)).map(([id]) => id));
  const [own, reading]: [number[], number[]] = [[], []];
  map[target].origins.forEach((origins, index) => {
    const mine = origins.filter(({ node }) => ids.has(node));
    if (mine.length > 0) (mine.every(({ role }) => role === 'hosts') ? reading : own).push(index + 1);
  });
  return { isLive: ids.size > 0, own, reading };
}
