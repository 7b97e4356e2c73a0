import type { Effect, System } from '../document/schema';
import {
  DEFAULT_BLEND,
  DEFAULT_CAPACITY,
  DEFAULT_LIGHT,
  DEFAULT_ON_TOP,
  DEFAULT_STEP_RATE,
  SPRITE_DEFAULTS,
} from '../document/settings';
import { knobsOfEmitter } from '../engine/live-knobs';
import { constant, type Expr, tweakable } from '../ir/expr';
import { add } from '../ir/ops';
import { own, present } from '../lookup';
import type { Catalog } from '../nodes/catalog';
import { BUILT_IN, type Vocabulary } from '../nodes/vocabulary';
import { knobsAt } from '../ramps/knob-keys';
import { gatherBehaviour } from './behaviour';
import { buildGraph, type BuiltGraph } from './build-graph';
import { withoutBypassed } from './bypass';
import { checkAttributes } from './check-attributes';
import { checkCapacity } from './check-capacity';
import { checkRibbonPieces, fitsOperations, operationsIn } from './check-cost';
import { checkDocument, checkSize } from './check-document';
import { checkOutputCounts } from './check-outputs';
import { checkRotation } from './check-rotation';
import { clockUsesOf } from './clock-uses';
import { type Diagnostic, isError, Reporter } from './diagnostic';
import { emitJs } from './emit-js';
import { printWgsl, wgslModule } from './emit-wgsl';
import { checkChildNodes, findParents, parentsFirst } from './family';
import { checkCrossings, flatten } from './flatten';
import { TableBuilder } from './hoist';
import { buildKernels, type Kernel } from './kernel';
import { describeLife, largestValue } from './largest-value';
import { describeLasting, LASTING_SEC } from './lasting';
import { layOut, type ParticleLayout } from './layout';
import { type Design, type Lowered, lowerSystem } from './lower-system';
import { liveNodesOf } from './node-order';
import { planSurveys } from './neighbours';
import type { EffectProgram, EmitterProgram, StageProgram, SystemProgram } from './program';
import { resolveEmitter } from './resolve-emitter';
import { resolveGlow } from './resolve-glow';
import { checkMasks, resolveMasks } from './resolve-masks';
import { frameChoiceOf, resolveSprite, type SpriteValues } from './resolve-sprite';
import { historyLayout, rungsFor } from './ribbon-layout';
import { noteSource, type Source, untouchedSystems } from './untouched-systems';
import { printLayout } from './wgsl-structs';

export interface CompileResult {
  readonly diagnostics: readonly Diagnostic[];
  /** Undefined if any diagnostic is an error. */
  readonly program: EffectProgram | undefined;
}

/** A system with its settings resolved and its graph built. */
interface Parts {
  readonly system: System;
  readonly emitter: EmitterProgram;
  readonly sprite: SpriteValues;
  readonly graph: BuiltGraph;
  readonly liveNodes: readonly string[];
  readonly report: Reporter;
}

/** An effect with all its errors found, and nothing compiled yet. */
function analyse(
  effect: Effect,
  report: Reporter,
  vocabulary = BUILT_IN,
): { parts: Parts[]; parents: (number | undefined)[]; glow?: EffectProgram['glow'] } {
  checkSize(effect, report);
  if (report.diagnostics.length > 0) return { parts: [], parents: [] };
  checkDocument(effect, report);
  const parents = findParents(effect.systems, report);
  const parts: Parts[] = [];
  let operations = 0;
  for (const system of effect.systems) {
    const each = buildParts(system, effect, vocabulary, report.at({ system: system.id }));
    operations += operationsIn(each.graph);
    if (!fitsOperations(operations, each.report)) return { parts: [], parents: [] };
    parts.push(each);
  }
  parts.forEach((each, index) => checkParts(each, parts[parents[index] ?? -1], vocabulary.nodes));
  for (const each of parts) checkMasks(each.system, effect, each.report);
  checkRibbonPieces(parts);
  return { parts, parents, glow: resolveGlow(effect, report) };
}

/** Several times quicker than compiling. */
export function hasErrors(effect: Effect): boolean {
  const diagnostics: Diagnostic[] = [];
  Reporter.within(diagnostics, (report) => analyse(effect, report));
  return diagnostics.some(isError);
}

/**
 * An `earlier` program, of the same vocabulary, only saves time: it lends the systems that an edit left alone, and
 * its JavaScript wherever the same WGSL comes out, as in a scrub.
 */
export function compileEffect(effect: Effect, earlier?: EffectProgram, vocabulary = BUILT_IN): CompileResult {
  const diagnostics: Diagnostic[] = [];
  const analysis = Reporter.within(diagnostics, (report) => analyse(effect, report, vocabulary));
  if (!analysis?.glow || diagnostics.some(isError)) return { diagnostics, program: undefined };
  const { parts, parents, glow } = analysis;

  const { stepRate = DEFAULT_STEP_RATE, light = DEFAULT_LIGHT, knobs = {} } = effect;
  const stepOrder = parentsFirst(parents);
  const source = { effect, knobsRead: parts.map(knobsReadBy) };
  const program = {
    stepRate,
    light,
    knobs: knobsAt(knobs, Infinity),
    glow,
    stepOrder,
    systems: compileSystems(source, parts, parents, stepOrder, earlier),
  };
  parts.forEach((each, index) => {
    if (!each.system.capped) checkCapacity(program, index, each.report);
  });
  noteSource(program, source);
  return { diagnostics, program };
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

function designOf({ system, emitter, sprite, graph }: Parts): Design {
  const { position } = emitter.settings;
  return {
    behaviour: gatherBehaviour(graph, system.emitter?.space === 'local'),
    sprite,
    offset: position ? tweakable('vec2', position) : constant('vec2', 0),
  };
}

const knobsReadBy = ({ emitter, sprite, graph }: Parts): Set<string> =>
  new Set([...knobsOfEmitter(emitter), ...sprite.knobsRead, ...graph.knobsRead]);

function compileSystems(
  source: Source,
  parts: readonly Parts[],
  parents: readonly (number | undefined)[],
  stepOrder: readonly number[],
  earlier: EffectProgram | undefined,
): SystemProgram[] {
  const { effect } = source;
  const kept = untouchedSystems(source, parents, earlier);
  const designs = parts.map((each, index) => (kept[index] ? undefined : designOf(each)));
  const readByChildren = parts.map((): Expr[] => []);
  const lowered: Lowered[] = [];
  // Children first, because what they read from a parent decides what it has to store.
  for (const index of stepOrder.toReversed()) {
    if (kept[index]) continue;
    const parent = parents[index] ?? -1;
    const each = lowerSystem(
      present(designs[index], 'a system'),
      designs[parent],
      readByChildren[index] ?? [],
    );
    readByChildren[parent]?.push(...(each.event?.values() ?? []));
    lowered[index] = each;
  }
  const layouts = lowered.map(({ spawn, ribbon }) => ({
    ...layOut([...spawn.keys()]),
    history: historyLayout(ribbon?.points ?? 0),
  }));

  return parts.map(({ system, emitter, graph, liveNodes }, index): SystemProgram => {
    if (kept[index]) return kept[index];
    const { behaviour } = present(designs[index], 'a system');
    const parent = parents[index];
    const layout = present(layouts[index], 'a layout');
    const textureName = system.sprite?.texture;
    const texture = textureName === undefined ? undefined : own(effect.textures, textureName);
    const { trigger, count } = behaviour.descent;
    const lifeSec = add(behaviour.lifeSec, behaviour.one('ribbonSec') ?? 0);
    const longestLifeSec = largestValue(lifeSec, effect.knobs);
    return {
      id: system.id,
      capacity: system.capacity ?? DEFAULT_CAPACITY,
      blend: system.blend ?? DEFAULT_BLEND,
      light: effect.light ?? DEFAULT_LIGHT,
      onTop: system.onTop ?? DEFAULT_ON_TOP,
      texture,
      frames: frameChoiceOf(system.sprite, texture),
      filter: system.sprite?.filter ?? SPRITE_DEFAULTS.filter,
      emitter,
      ...(behaviour.isLocal && { isLocal: true }),
      parent:
        parent === undefined
          ? undefined
          : { index: parent, trigger, mostChildren: largestValue(count, effect.knobs) },
      ...printSystem(
        present(lowered[index], 'a system'),
        layout,
        layouts[parent ?? -1],
        effect,
        earlier?.systems[index],
      ),
      liveNodes,
      clockUses: clockUsesOf(graph, effect.knobs),
      longestLifeSec,
      ...(longestLifeSec >= LASTING_SEC && { lasting: describeLasting(graph) }),
      life: describeLife(lifeSec),
      kills: behaviour.all('kill').length > 0,
    };
  });
}

function printSystem(
  lowered: Lowered,
  layout: ParticleLayout,
  parentLayout: ParticleLayout | undefined,
  effect: Effect,
  earlier: SystemProgram | undefined,
): Pick<
  SystemProgram,
  | 'layout'
  | 'birth'
  | 'sprite'
  | 'rampStart'
  | 'ribbon'
  | 'knobRows'
  | 'table'
  | 'masks'
  | 'stages'
  | 'layoutWgsl'
  | 'wgsl'
  | 'js'
> {
  const table = new TableBuilder();
  const kernels = buildKernels(lowered, layout, parentLayout, table);
  const { spawn, update, catchUp, look, event, ribbon } = kernels;
  const surveying = planSurveys(lowered, layout, table);
  const printed = new Map(Object.values(kernels).map((kernel) => [kernel, printWgsl(kernel)]));
  const wgsl = wgslModule([...printed.values()]);
  const isAsBefore =
    earlier?.wgsl === wgsl && earlier.layout.history.strideWords === layout.history.strideWords;
  const stage = (kernel: Kernel, ...more: Kernel[]): StageProgram => ({
    values: kernel.values,
    wgsl: wgslModule([kernel, ...more].map((each) => present(printed.get(each), 'a kernel'))),
  });
  return {
    layout,
    layoutWgsl: printLayout(layout),
    birth: spawn.birth,
    sprite: look.sprite,
    rampStart: lowered.ramp && table.startOf(lowered.ramp),
    ribbon: ribbon &&
      lowered.ribbon && {
        layout: ribbon.sprite,
        rungs: rungsFor(lowered.ribbon.segments),
        isTextured: lowered.ribbon.isTextured,
      },
    knobRows: table.knobRows,
    table: table.finish(),
    masks: resolveMasks(table.masks, effect),
    stages: {
      spawn: stage(spawn),
      update: stage(update, catchUp),
      look: stage(look),
      ...(event && { event: stage(event) }),
      ...(ribbon && { ribbon: stage(ribbon) }),
      ...surveying,
    },
    wgsl,
    js: isAsBefore ? earlier.js : emitJs(Object.values(kernels)),
  };
}
