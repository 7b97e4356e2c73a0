import { isDeepStrictEqual } from 'node:util';
import { BareKernel } from './bare-kernel';
import { demandSteps, DT, fallPx, fallSpeed, fountain, playSettled, stepping, STEPS } from './fountain';
import { demand, interleave } from './measure';

export async function measureGpuStep({ gpu }) {
  const [alive, samples] = [1_000_000, gpu.isSoftware ? 5 : 21];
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
  demandSteps((await player.readCounts()).main.born, alive, samples * STEPS);
  const shortfallPx = fallPx(1 + samples * STEPS) - (await kernel.lastFallPx());
  // Its last step was of 10 px.
  demand(Math.abs(shortfallPx) < 5, `the baseline fell ${shortfallPx} px too little`);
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
  demandSteps((await roomy.readCounts()).main.born, alive, samples * STEPS);
  roomy.destroy();
  snug.destroy();
  return { oursMs: times.ours / STEPS, baselineMs: times.baseline / STEPS };
}
