import type { Effect, System } from '../document/schema';
import type { Catalog } from '../nodes/catalog';
import { BUILT_IN, type Vocabulary } from '../nodes/vocabulary';
import { buildGraph, type BuiltGraph } from './build-graph';
import { withoutBypassed } from './bypass';
import { checkAttributes } from './check-attributes';
import { checkRibbonPieces, fitsOperations, operationsIn } from './check-cost';
import { checkDocument } from './check-document';
import { checkMasks } from './check-masks';
import { checkOutputCounts } from './check-outputs';
import { checkRotation } from './check-rotation';
import { checkSize } from './check-size';
import type { Reporter } from './diagnostic';
import { checkChildNodes, findParents } from './family';
import { checkCrossings, flatten } from './flatten';
import { liveNodesOf } from './node-order';
import type { EffectProgram, EmitterProgram } from './program';
import { resolveEmitter } from './resolve-emitter';
import { resolveGlow } from './resolve-glow';
import { resolveSprite, type SpriteValues } from './resolve-sprite';
import type { WorkAllowance } from './work-allowance';

/** A system with its settings resolved and its graph built. */
export interface Parts {
  readonly system: System;
  readonly emitter: EmitterProgram;
  readonly sprite: SpriteValues;
  readonly graph: BuiltGraph;
  readonly liveNodes: readonly string[];
  readonly report: Reporter;
}

/** An effect with all its errors found, and nothing compiled yet. */
export function analyse(
  effect: Effect,
  report: Reporter,
  allowance: WorkAllowance,
  vocabulary = BUILT_IN,
): { parts: Parts[]; parents: (number | undefined)[]; glow?: EffectProgram['glow'] } {
  checkSize(effect, report);
  if (report.diagnostics.length > 0) return { parts: [], parents: [] };
  checkDocument(effect, report);
  const parents = findParents(effect.systems, report);
  const parts: Parts[] = [];
  let operations = 0;
  for (const system of effect.systems) {
    const here = report.at({ system: system.id });
    const each = allowance.spend(system.id, () => buildParts(system, effect, vocabulary, here));
    operations += operationsIn(each.graph);
    if (!fitsOperations(operations, each.report)) return { parts: [], parents: [] };
    parts.push(each);
  }
  parts.forEach((each, index) => checkParts(each, parts[parents[index] ?? -1], vocabulary.nodes));
  for (const each of parts) checkMasks(each.system, effect, each.report);
  checkRibbonPieces(parts);
  return { parts, parents, glow: resolveGlow(effect, report) };
}

function buildParts(
  written: System,
  effect: Effect,
  { nodes: catalog, paths }: Vocabulary,
  here: Reporter,
): Parts {
  const flat = flatten(effect, written, here, catalog);
  const { nodes, report } = flat;
  const system = withoutBypassed({ ...written, nodes }, effect, catalog);
  const parts = {
    system,
    report,
    emitter: resolveEmitter(system, effect.knobs, paths, report),
    sprite: resolveSprite(system, effect.knobs, report),
    graph: buildGraph(system, effect.knobs, report, catalog),
    liveNodes: liveNodesOf(system, catalog),
  };
  checkCrossings(flat, parts.graph);
  return parts;
}

function checkParts(
  { system, sprite, graph, liveNodes, report }: Parts,
  parent: Parts | undefined,
  catalog: Catalog,
): void {
  const live = new Set(liveNodes);
  checkOutputCounts(graph.outputs, catalog, report);
  checkAttributes(graph, parent?.graph, live, report);
  checkChildNodes(system, graph, parent?.graph, live, report);
  checkRotation(system, sprite, graph.outputs, report);
}
