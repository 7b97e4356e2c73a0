import { Player } from '#shared/engine/player';
import { effectOf, life, once, programOf } from '../support/effects';
import { createPack } from './export-pack';
import { demandSteps, fountain, playSettled, stepping, STEPS } from './fountain';
import { gpuBytesFor } from './gpu-size';
import { largeSystem } from './large-graph';
import { demand, growth, interleave, memoryInUse } from './measure';

const SAMPLES = 3;

async function moreParticles(backend, usualAlive, bytesFor) {
  const [sides, bytes, players] = [{}, [], new Map()];
  for (const alive of [usualAlive, 10 * usualAlive]) {
    bytes.push(await bytesFor(backend, alive));
    const player = await playSettled(backend, fountain(alive));
    players.set(alive, player);
    sides[alive] = stepping(backend, player);
  }
  const times = await interleave(sides, SAMPLES);
  for (const [alive, player] of players) {
    const counts = (await player.readCounts()).main;
    demand(Math.abs(counts.alive / alive - 1) < 0.01, `${counts.alive} particles are alive`);
    demandSteps(counts.born, alive, SAMPLES * STEPS);
    player.destroy();
  }
  return growth(
    [...players.keys()].map((alive) => times[alive] / STEPS),
    bytes,
  );
}

async function cpuBytesFor(cpu, alive) {
  const before = await memoryInUse();
  const player = await playSettled(cpu, fountain(alive));
  const after = await memoryInUse();
  player.destroy();
  return after.arrayBuffers - before.arrayBuffers;
}

export const measureMoreGpuParticles = ({ gpu }) => moreParticles(gpu, 100_000, gpuBytesFor);
export const measureMoreCpuParticles = ({ cpu }) => moreParticles(cpu, 75_000, cpuBytesFor);

/** Each system is a small fountain, so that what a step does for each counts for more than its particles do. */
export async function measureMoreGpuSystems({ gpu }) {
  const [alive, samples] = [240, 9];
  const [one] = fountain(alive, { capacity: 2 * alive }).systems;
  const play = (length) =>
    playSettled(gpu, effectOf(Array.from({ length }, (_, index) => ({ ...one, id: `system${index}` }))));
  const [usual, tenfold] = [await play(6), await play(60)];
  const times = await interleave({ usual: stepping(gpu, usual), tenfold: stepping(gpu, tenfold) }, samples);
  for (const player of [usual, tenfold]) {
    for (const { born } of Object.values(await player.readCounts()))
      demandSteps(born, alive, samples * STEPS);
    player.destroy();
  }
  return { value: times.tenfold / times.usual };
}

/** None is born or dies while it is timed, so that both sides step as many. */
export async function measureMoreCpuNodes({ cpu }) {
  const [particles, steps] = [1000, 20];
  const play = (nodeCount) => {
    const large = largeSystem(nodeCount);
    const nodes = { ...large.nodes, ...life(1e6) };
    const effect = effectOf({ ...large, nodes, capacity: particles, emitter: once(particles) });
    return Player.create(cpu, programOf(effect), new Map());
  };
  const [usual, tenfold] = [await play(200), await play(2000)];
  const sides = { usual: () => usual.advance(steps), tenfold: () => tenfold.advance(steps) };
  // Until V8 has optimised both.
  await interleave(sides, 15);
  const times = await interleave(sides, 15);
  for (const player of [usual, tenfold]) {
    const { alive } = (await player.readCounts()).main;
    demand(alive === particles, `${alive} particles are alive`);
    player.destroy();
  }
  const eachUs = (ms) => ((1000 * ms) / steps / particles).toPrecision(2);
  return {
    value: times.tenfold / times.usual,
    note: `a particle's step takes ${eachUs(times.usual)} to ${eachUs(times.tenfold)} µs`,
  };
}

/** The clips are small, so that what a pack does for each counts for more than drawing does. */
export async function measureMoreClips() {
  const [usual, tenfold] = [60, 600].map((clips) =>
    createPack(clips, { effects: ['slash'], sidePx: 32, frames: 4 }),
  );
  try {
    const bytes = [];
    const exporting = (pack) => () => bytes.push(pack.exportAnew());
    const times = await interleave({ usual: exporting(usual), tenfold: exporting(tenfold) }, 1);
    return growth([times.usual, times.tenfold], bytes);
  } finally {
    for (const pack of [usual, tenfold]) pack.remove();
  }
}
