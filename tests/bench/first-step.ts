import { pollDawnByTimer } from '../support/dawn-polling';
import { force, programOf } from '../support/effects';
import { BareKernel } from './bare-kernel';
import { fallPx, fountain, playSettled } from './fountain';
import { demand, interleave } from './measure';

/** Few, so that compiling counts and stepping hardly does. */
const PARTICLES = 10_000;
/** One a sample, so that no cache has seen its code. */
const FORCES = ['directional', 'spring', 'radial', 'vortex', 'turbulence'];

async function stepWith(backend, player, nodes) {
  // The studio waits for its pipelines without spinning, and the baseline does not wait for its own.
  const { setImmediate } = globalThis;
  pollDawnByTimer();
  await player.swap(programOf(fountain(PARTICLES, { nodes })), new Map());
  globalThis.setImmediate = setImmediate;
  player.advance(1);
  await backend.finished();
}

export async function measureFirstStep({ cpu, gpu }) {
  const player = await playSettled(gpu, fountain(PARTICLES));
  const kernel = new BareKernel(gpu.device, PARTICLES);
  const edits = FORCES.map((name) => force('added', `field.${name}`));
  const codes = new Set();

  const sides = {
    ours: async () => {
      await stepWith(gpu, player, edits[codes.size]);
      codes.add(player.effect.systems[0].stages.update.wgsl);
    },
    undo: () => stepWith(gpu, player, {}),
    baseline: () => {
      kernel.compile(kernel.count - 1);
      return kernel.run(1);
    },
  };
  const times = await interleave(sides, edits.length);

  const twin = await playSettled(cpu, fountain(PARTICLES));
  for (const nodes of edits.flatMap((edit) => [edit, {}])) await stepWith(cpu, twin, nodes);
  const speedsIn = async (each) => (await each.readParticles()).main.quantity('vx');
  const [speeds, expected] = [await speedsIn(player), await speedsIn(twin)];
  demand(codes.size === edits.length, 'two edits gave the same code');
  demand(
    speeds.length === expected.length && speeds.every((speed, at) => Math.abs(speed - expected[at]) < 0.05),
    'the forces act otherwise than on the CPU',
  );
  const error = (await kernel.lastFallPx()) - fallPx(edits.length);
  demand(Math.abs(error) < 0.01, 'the baseline fell another distance');
  for (const owned of [player, twin, kernel]) owned.destroy();
  return { oursMs: times.ours, baselineMs: times.baseline };
}
