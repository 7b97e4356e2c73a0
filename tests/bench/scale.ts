import { createPack } from './export-pack';
import { fountain, playSettled } from './fountain';
import { gpuBytesFor } from './gpu-size';
import { demand, interleave, memoryInUse } from './measure';

const [STEPS, SAMPLES] = [120, 3];

/** The figure is the growth of time or of memory, whichever is worse. Each argument is `[usual, tenfold]`. */
export function growth(timesMs, bytes) {
  const ratio = ([usual, tenfold]) => tenfold / usual;
  const told = (pair, per, unit) =>
    `${pair.map((each) => Number((each / per).toPrecision(3))).join(' to ')} ${unit} (${ratio(pair).toFixed(1)}×)`;
  return {
    value: Math.max(ratio(timesMs), ratio(bytes)),
    note: `${told(timesMs, 1, 'ms')}, and ${told(bytes, 1e6, 'MB')}`,
  };
}

async function moreParticles(backend, usualAlive, bytesFor) {
  const [sides, bytes, players] = [{}, [], new Map()];
  for (const alive of [usualAlive, 10 * usualAlive]) {
    bytes.push(await bytesFor(backend, alive));
    const player = await playSettled(backend, fountain(alive));
    players.set(alive, player);
    sides[alive] = async () => {
      player.advance(STEPS);
      await backend.finished();
    };
  }
  const times = await interleave(sides, SAMPLES);
  for (const [alive, player] of players) {
    const counts = (await player.readCounts()).main;
    demand(Math.abs(counts.alive / alive - 1) < 0.01, `${counts.alive} particles are alive`);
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
