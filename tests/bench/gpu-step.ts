import { Player } from '#shared/engine/player';
import { effectOf, flow, force, node, programOf, randomLife, spray, system } from '../support/effects';
import { demand, interleave } from './measure';

const PARTICLES = 1_000_000;
/** Long enough for several compactions to fall in each sample. */
const STEPS = 120;
const SAMPLES = 5;
const [GRAVITY, DRAG, DT] = [300, 0.5, 1 / 60];

const BASELINE = `
  struct Values { kick: vec2f, damping: f32, dt: f32 }
  @group(0) @binding(0) var<uniform> values: Values;
  @group(0) @binding(1) var<storage, read_write> particles: array<vec4f>;

  @compute @workgroup_size(256)
  fn main(@builtin(global_invocation_id) id: vec3u) {
    if (id.x >= ${PARTICLES}) { return; }
    let particle = particles[id.x];
    let velocity = (particle.zw + values.kick) * values.damping;
    particles[id.x] = vec4f(particle.xy + velocity * values.dt, velocity);
  }`;

/** Updates position and velocity in place, with no births, deaths or ages. */
function createBaseline(device) {
  const { UNIFORM, STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
  const values = device.createBuffer({ size: 16, usage: UNIFORM | COPY_DST });
  device.queue.writeBuffer(values, 0, Float32Array.of(0, GRAVITY * DT, Math.exp(-DRAG * DT), DT));
  const particles = device.createBuffer({ size: PARTICLES * 16, usage: STORAGE | COPY_SRC });
  const module = device.createShaderModule({ code: BASELINE });
  const pipeline = device.createComputePipeline({ layout: 'auto', compute: { module } });
  const entries = [values, particles].map((buffer, binding) => ({ binding, resource: { buffer } }));
  const bindGroup = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
  return {
    async run(steps) {
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass();
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, bindGroup);
      for (let step = 0; step < steps; step++) pass.dispatchWorkgroups(Math.ceil(PARTICLES / 256));
      pass.end();
      device.queue.submit([encoder.finish()]);
      await device.queue.onSubmittedWorkDone();
    },
    async lastFallSpeed() {
      const readback = device.createBuffer({ size: 16, usage: MAP_READ | COPY_DST });
      const encoder = device.createCommandEncoder();
      encoder.copyBufferToBuffer(particles, (PARTICLES - 1) * 16, readback, 0, 16);
      device.queue.submit([encoder.finish()]);
      await readback.mapAsync(GPUMapMode.READ);
      return new Float32Array(readback.getMappedRange())[3];
    },
  };
}

/** The closed form of `steps` steps from rest. */
function fallSpeed(steps) {
  const damping = Math.exp(-DRAG * DT);
  return (GRAVITY * DT * damping * (1 - damping ** steps)) / (1 - damping);
}

export async function measureGpuStep({ gpu }) {
  const nodes = {
    ...randomLife(1, 3),
    ...spray(100),
    ...force('g', 'field.gravity', { g: [0, GRAVITY] }),
    air: node('output.drag', { drag: DRAG }),
  };
  // The mean life is 2 s.
  const effect = effectOf(system(nodes, { capacity: 1.05 * PARTICLES, emitter: flow(PARTICLES / 2) }));
  const player = await Player.create(gpu, programOf(effect), new Map());
  const baseline = createBaseline(gpu.device);
  await player.advanceTo(200);
  await baseline.run(1);

  const ours = async () => {
    player.advance(STEPS);
    await gpu.finished();
  };
  const times = await interleave({ ours, baseline: () => baseline.run(STEPS) }, SAMPLES);

  const particles = (await player.readParticles()).main;
  const [speeds, ages] = [particles.quantity('vy'), particles.quantity('age')];
  const error =
    speeds.reduce((sum, speed, at) => sum + speed - fallSpeed(ages[at] / DT), 0) / particles.count;
  demand(Math.abs(particles.count / PARTICLES - 1) < 0.01, `${particles.count} particles are alive`);
  demand(Math.abs(error) < 0.5, `our particles fall ${error} px/s too fast`);
  const expected = fallSpeed(1 + SAMPLES * STEPS);
  demand(Math.abs((await baseline.lastFallSpeed()) - expected) < 0.5, 'the baseline falls at another speed');
  player.destroy();
  return { oursMs: times.ours / STEPS, baselineMs: times.baseline / STEPS };
}
