import { compileEffect } from '../compiler/compile';
import { isError } from '../compiler/diagnostic';
import type { SystemProgram } from '../compiler/program';
import { freeName } from '../document/names';
import type { Graph } from '../document/schema';
import type { Backend } from '../engine/backend';
import { CpuPoolAccess } from '../engine/cpu/cpu-pool-access';
import type { SystemCode } from '../engine/cpu/system-code';
import { finishProgram } from '../engine/finish-program';
import type { PreparedEffect } from '../engine/playback';
import { accessTo } from '../engine/pool-access';
import { constant } from '../ir/expr';
import { present } from '../lookup';
import { defineOutput } from '../nodes/definition';
import { checkedEffect, type Origin } from './compile';
import { CompileError } from './compile-error';
import { evaluate } from './evaluate';
import { GAME_FORCE_NODE, GameForces, type Pusher } from './force-functions';

/** One system of one instance. */
export interface Variation {
  readonly graph: Graph;
  readonly pushers: readonly Pusher[];
  readonly isEdited: boolean;
}

/** A system with no force stores no velocity, so taking the last one away would stop its particles dead. */
const COAST_NODE = defineOutput({
  kind: 'builder.coast',
  title: 'Coast',
  help: 'Has particles keep their velocity.',
  stage: 'spawn',
  count: 'at most one',
  build: () => ({ birthVelocity: constant('vec2', 0) }),
});

const OWN_NODES = [COAST_NODE, GAME_FORCE_NODE].map((node) => [node.kind, node] as const);

function nodesOf({ graph, pushers, isEdited }: Variation): Graph['nodes'] {
  const kinds = [
    ...(isEdited ? [COAST_NODE.kind] : []),
    ...(pushers.length > 0 ? [GAME_FORCE_NODE.kind] : []),
  ];
  const extras = kinds.map(
    (kind) => [freeName(kind.replace('.', ' '), Object.keys(graph.nodes)), { kind }] as const,
  );
  return { ...graph.nodes, ...Object.fromEntries(extras) };
}

/** The effect with these variations, one for each system, ready to take over an instance's pools. */
export async function recompile(
  { effect, vocabulary, load, images, codeFor }: Origin,
  variations: readonly Variation[],
  backend: Backend,
): Promise<PreparedEffect> {
  const variationAt = (index: number): Variation => present(variations[index], 'a system');
  const systems = effect.systems.map((system, index) => ({ ...system, nodes: nodesOf(variationAt(index)) }));
  const nodes = new Map([...vocabulary.nodes, ...OWN_NODES]);
  const compiled = compileEffect(checkedEffect({ ...effect, systems }), undefined, { ...vocabulary, nodes });
  if (!compiled.program) throw new CompileError(compiled.diagnostics);
  const problems = await load(compiled.program);
  if (problems.some(isError)) throw new CompileError(problems);

  const { program, sheets } = finishProgram(compiled.program, images);
  const codeOf = (js: string, system: SystemProgram): SystemCode => {
    const { pushers } = variationAt(program.systems.indexOf(system));
    return pushers.length > 0 ? evaluate(js, new GameForces(pushers)) : codeFor(js);
  };
  const access = backend.kind === 'cpu' ? new CpuPoolAccess({ load: codeOf }) : accessTo(backend);
  return {
    program,
    sheets,
    makers: await Promise.all(program.systems.map(async (each) => access.prepare(each))),
  };
}
