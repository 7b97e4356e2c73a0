import { isDeepStrictEqual } from 'node:util';
import { BareKernel } from './bare-kernel';
import { DT, fallSpeed, fountain, playSettled } from './fountain';
import { demand, interleave } from './measure';

/** Long enough for several compactions to fall in each sample. */
const STEPS = 120;

const stepping = (gpu, player) => async () => {
  player.advance(STEPS);
  await gpu.finished();
};

export async function measureGpuStep({ gpu }) {
  const [alive, samples] = [1_000_000, 5];
  const player = await playSettled(gpu, fountain(alive));
  const kernel = new BareKernel(gpu.device, alive);
  await kernel.run(1);

  const times = await interleave({ ours: stepping(gpu, player), baseline: () => kernel.run(STEPS) }, samples);

  const particles = (await player.readParticles()).main;
  const [speeds, ages] = [particles.quantity('vy'), particles.quantity('age')];
  const error =
    speeds.reduce((sum, speed, at) => sum + speed - fallSpeed(ages[at] / DT), 0) / particles.count;
  demand(Math.abs(particles.count / alive - 1) < 0.01, `${particles.count} particles are alive`);
  demand(Math.abs(error) < 0.5, `our particles fall ${error} px/s too fast`);
  const expected = fallSpeed(1 + samples * STEPS);
  demand(Math.abs((await kernel.lastFallSpeed()) - expected) < 0.5, 'the baseline falls at another speed');
  player.destroy();
  kernel.destroy();
  return { oursMs: times.ours / STEPS, baselineMs: times.baseline / STEPS };
}

export async function measureSparse({ gpu }) {
  const [alive, samples] = [10_000, 21];
  const roomy = await playSettled(gpu, fountain(alive, { capacity: 1_000_000 }));
  const snug = await playSettled(gpu, fountain(alive, { capacity: 16_000 }));

  const times = await interleave({ ours: stepping(gpu, roomy), baseline: stepping(gpu, snug) }, samples);

  const heightsIn = async (player) => (await player.readParticles()).main.quantity('y');
  const heights = await heightsIn(roomy);
  demand(Math.abs(heights.length / alive - 1) < 0.02, `${heights.length} particles are alive`);
  demand(isDeepStrictEqual(heights, await heightsIn(snug)), 'their particles are in different places');
  roomy.destroy();
  snug.destroy();
  return { oursMs: times.ours / STEPS, baselineMs: times.baseline / STEPS };
}
