import { createRuntime } from '#shared/runtime/index';
import { compiledOf } from '../support/compiled';
import { demandSteps, DT, falling, fountain, SETTLING_STEPS } from './fountain';
import { demand, framesPerSample, interleave } from './measure';
import { HEIGHT, scattered, SPRITES, WIDTH } from './sprite-scene';

const INSTANCES = 200;
const [WARMING_SAMPLES, SAMPLES] = [2, 11];
/** Both sides spread their sprites over one area, and keep them in the picture. */
const NODES = { ...falling(10), ...scattered([WIDTH - 320, HEIGHT - 320]) };

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** A game that plays `count` instances, which share the sprites among them. */
async function openGame(device, count, frames) {
  const runtime = await createRuntime({ device });
  const effect = await runtime.load(compiledOf(fountain(SPRITES / count, { nodes: NODES })));
  const target = runtime.createTarget(WIDTH, HEIGHT);
  for (let seed = 1; seed <= count; seed++) {
    effect.play({ seed }).prewarm(SETTLING_STEPS * DT);
    await runtime.backend.finished();
  }
  return {
    async sample() {
      for (let frame = 0; frame < frames; frame++) {
        runtime.update(DT);
        runtime.draw(target);
      }
      await runtime.backend.finished();
    },
    async close() {
      const counts = await Promise.all(runtime.instances.map((instance) => instance.readCounts()));
      const light = sum(await target.read());
      runtime.destroy();
      return {
        alive: sum(counts.map(({ alive }) => alive)),
        born: sum(counts.map(({ born }) => born)),
        light,
      };
    },
  };
}

export async function measureInstances({ gpu }) {
  const frames = framesPerSample(gpu);
  const [many, one] = [await openGame(gpu.device, INSTANCES, frames), await openGame(gpu.device, 1, frames)];
  const sides = { ours: many.sample, baseline: one.sample };
  await interleave(sides, WARMING_SAMPLES);
  const times = await interleave(sides, SAMPLES);

  const [mine, theirs] = [await many.close(), await one.close()];
  for (const { alive, born } of [mine, theirs]) {
    demand(Math.abs(alive / SPRITES - 1) < 0.02, `${alive} particles are alive`);
    demandSteps(born, SPRITES, (WARMING_SAMPLES + SAMPLES) * frames);
  }
  demand(Math.abs(mine.light / theirs.light - 1) < 0.02, 'one picture is brighter');
  return { oursMs: times.ours / frames, baselineMs: times.baseline / frames };
}
