import { describe, onTestFinished } from 'vitest';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { Particles } from '#shared/engine/particles';
import { accessTo } from '#shared/engine/pool-access';
import { createRuntime } from '#shared/runtime/index';
import { openDawn } from '../../electron/cli/dawn';
import { compiledOf } from './compiled';
import { pollDawnByTimer } from './dawn-polling';
import { quantitiesOf } from './quantities';

export { compiledOf };

pollDawnByTimer();
export const dawn = await openDawn();

/** A device as a game has it: with the default limits and no features. */
export const requestDevice = async () => (await dawn.requestAdapter())?.requestDevice();
export const device = await requestDevice();

/** One runtime a back end, so that its shaders are compiled once. What a test loads is destroyed after it. */
function benchOn(runtime) {
  const load = async (subject, images) => {
    const effect = await runtime.load(compiledOf(subject, images));
    onTestFinished(() => effect.destroy());
    return effect;
  };
  return {
    runtime,
    load,
    play: async (subject, options) => (await load(subject)).play(options),
    /** `each` is called before each frame, with the time at its end. */
    run: (frames, fps = 60, each = () => {}) => {
      for (let frame = 1; frame <= frames; frame++) {
        each(frame / fps);
        runtime.update(1 / fps);
      }
    },
    pictureOf: async (instances, view = {}, size = [32, 32]) => {
      const target = runtime.createTarget(...size);
      runtime.draw(target, view, [instances].flat());
      const pixels = await target.read();
      target.destroy();
      return pixels;
    },
  };
}

const onCpu = benchOn(await createRuntime({ backend: 'cpu', painter: new SoftwarePainter() }));
export const onGpu = device && benchOn(await createRuntime({ device }));

export function onEachRuntime(defineTests) {
  describe('on the CPU', () => defineTests(onCpu));
  describe.skipIf(!device)('on the GPU', () => defineTests(onGpu || {}));
}

/** A list for each quantity of a system's living particles. */
export async function particlesOf(instance, id = 'main') {
  await instance.readCounts();
  const { systems, stepCount, effect } = instance.playback;
  const { pool, headStart } = systems.find(({ program }) => program.id === id);
  const step = stepCount + headStart;
  const particles = new Particles(
    await accessTo(instance.effect.stage.backend).readParticles(pool, step),
    step,
    effect.stepRate,
  );
  return quantitiesOf(particles);
}
