import { produce } from 'immer';
import { compileEffect } from '#shared/compiler/compile';
import { effectOf, programOf } from '../support/effects';
import { largeSystem } from './large-graph';
import { demand, growth, interleave, memoryInUse } from './measure';

/** Each call compiles from nothing: no earlier program is given. Only the library's functions stay printed. */
function compiling(systemCount, nodeCount) {
  const systems = Array.from({ length: systemCount }, (_, index) => largeSystem(nodeCount, `system${index}`));
  return () => {
    const program = programOf(effectOf(systems));
    const isWhole = ({ liveNodes, wgsl, js }) => liveNodes.length === nodeCount && wgsl && js;
    demand(program.systems.every(isWhole), 'some nodes were not compiled');
    return program;
  };
}

/** The studio compiles with every edit, so these are the times once V8 has optimised the compiler. */
async function warmTimes(sides, samples) {
  await interleave(sides, samples);
  return interleave(sides, samples);
}

export async function measureCompile() {
  const compile = compiling(1, 200);
  const { compile: firstMs } = await interleave({ compile }, 1);
  const times = await warmTimes({ compile }, 101);
  return { value: times.compile, note: `the first took ${Math.round(firstMs)} ms` };
}

export async function measureValueEdit() {
  let effect = effectOf(largeSystem(200));
  let program = programOf(effect);
  const { wgsl } = program.systems[0];
  const edit = () => {
    effect = produce(effect, ({ systems }) => void systems[0].nodes.disc.in.radius++);
    ({ program } = compileEffect(effect, program));
  };
  const times = await warmTimes({ edit }, 101);
  demand(program.systems[0].wgsl === wgsl, 'the edit changed the code');
  return { value: times.edit };
}

/** The heap that a program holds. */
async function bytesOf(compile) {
  const before = await memoryInUse();
  const programs = Array.from({ length: 10 }, compile);
  return ((await memoryInUse()).heapUsed - before.heapUsed) / programs.length;
}

async function compileGrowth(usual, tenfold) {
  // Ten in a sample, so that both sides leave as much to the garbage collector.
  const times = await warmTimes({ usual: () => Array.from({ length: 10 }, () => void usual()), tenfold }, 9);
  return growth([times.usual / 10, times.tenfold], [await bytesOf(usual), await bytesOf(tenfold)]);
}

export const measureMoreNodes = () => compileGrowth(compiling(1, 200), compiling(1, 2000));
export const measureMoreSystems = () => compileGrowth(compiling(6, 30), compiling(60, 30));
