import type { Effect, System } from '../document/schema';
import { DEFAULT_BLEND, DEFAULT_CAPACITY, DEFAULT_STEP_RATE } from '../document/settings';
import { own } from '../lookup';
import { gatherBehaviour } from './behaviour';
import { buildGraph } from './build-graph';
import { checkCapacity, findLongestLife } from './check-capacity';
import { checkDocument, checkSize } from './check-document';
import { checkOutputCounts } from './check-outputs';
import { type Diagnostic, isError, Reporter } from './diagnostic';
import { emitJs } from './emit-js';
import { emitWgsl } from './emit-wgsl';
import { TableBuilder } from './hoist';
import { buildKernels, type Kernel } from './kernel';
import { layOut } from './layout';
import { liveNodesOf } from './node-order';
import type { EffectProgram, StageProgram, SystemProgram } from './program';
import { resolveEmitter, resolveSprite } from './resolve-emitter';

export interface CompileResult {
  readonly diagnostics: readonly Diagnostic[];
  /** Undefined if any diagnostic is an error. */
  readonly program: EffectProgram | undefined;
}

export function compileEffect(effect: Effect): CompileResult {
  const report = new Reporter();
  const { diagnostics } = report;
  checkSize(effect, report);
  if (diagnostics.length > 0) return { diagnostics, program: undefined };

  checkDocument(effect, report);
  const { stepRate = DEFAULT_STEP_RATE, knobs = {} } = effect;
  const systems = effect.systems.flatMap((system) => {
    const here = report.at({ system: system.id });
    const compiled = compileSystem(system, effect, here);
    if (compiled) checkCapacity(compiled, effect, stepRate, here);
    return compiled ?? [];
  });
  return { diagnostics, program: diagnostics.some(isError) ? undefined : { stepRate, knobs, systems } };
}

function compileSystem(system: System, effect: Effect, report: Reporter): SystemProgram | undefined {
  const earlier = report.diagnostics.length;
  const emitter = resolveEmitter(system, effect.knobs, report);
  const sprite = resolveSprite(system, effect.knobs, report);
  const { outputs } = buildGraph(system, effect.knobs, report);
  checkOutputCounts(outputs, report);
  if (report.diagnostics.slice(earlier).some(isError)) return undefined;

  const behaviour = gatherBehaviour(outputs.map(({ contribution }) => contribution));
  const layout = layOut(behaviour.attributes);
  const table = new TableBuilder();
  const { spawn, update, look } = buildKernels(behaviour, sprite, layout, table);
  const stage = (kernel: Kernel): StageProgram => ({
    values: kernel.values,
    wgsl: emitWgsl([kernel], layout),
  });
  const textureName = system.sprite?.texture;
  return {
    id: system.id,
    capacity: system.capacity ?? DEFAULT_CAPACITY,
    blend: system.blend ?? DEFAULT_BLEND,
    texture: textureName === undefined ? undefined : own(effect.textures, textureName),
    emitter,
    layout,
    table: table.finish(),
    stages: { spawn: stage(spawn), update: stage(update), look: stage(look) },
    wgsl: emitWgsl([spawn, update, look], layout),
    js: emitJs([spawn, update, look], layout),
    liveNodes: liveNodesOf(system),
    longestLifeSec: findLongestLife(behaviour.lifeSec, effect.knobs),
  };
}
