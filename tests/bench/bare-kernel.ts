import { DRAG, DT, GRAVITY } from './fountain';

const kernelFor = (count) => `
  struct Values { kick: vec2f, damping: f32, dt: f32 }
  @group(0) @binding(0) var<uniform> values: Values;
  @group(0) @binding(1) var<storage, read_write> particles: array<vec4f>;

  @compute @workgroup_size(256)
  fn main(@builtin(workgroup_id) team: vec3u, @builtin(local_invocation_index) lane: u32) {
    // With \`global_invocation_id\`, SwiftShader takes half as long again.
    let index = team.x * 256 + lane;
    if (index >= ${count}) { return; }
    let particle = particles[index];
    let velocity = (particle.zw + values.kick) * values.damping;
    particles[index] = vec4f(particle.xy + velocity * values.dt, velocity);
  }`;

export const bindAll = (device, pipeline, resources) =>
  device.createBindGroup({
    layout: pipeline.getBindGroupLayout(0),
    entries: resources.map((resource, binding) => ({ binding, resource })),
  });

async function submitAndWait(device, record) {
  const encoder = device.createCommandEncoder();
  record(encoder);
  device.queue.submit([encoder.finish()]);
  await device.queue.onSubmittedWorkDone();
}

/** Positions and velocities, at rest, and a hand-written kernel that updates them in place. Nothing is born, dies or ages. */
export class BareKernel {
  constructor(device, count, gravity = GRAVITY) {
    const { UNIFORM, STORAGE, COPY_SRC, COPY_DST } = GPUBufferUsage;
    this.device = device;
    this.values = device.createBuffer({ size: 16, usage: UNIFORM | COPY_DST });
    device.queue.writeBuffer(this.values, 0, Float32Array.of(0, gravity * DT, Math.exp(-DRAG * DT), DT));
    this.particles = device.createBuffer({ size: count * 16, usage: STORAGE | COPY_SRC | COPY_DST });
    this.compile(count);
  }

  /** For the first `count` particles. That number is in the code, so no cache holds the kernel of a new one. */
  compile(count) {
    const { device } = this;
    const module = device.createShaderModule({ code: kernelFor(count) });
    this.count = count;
    this.pipeline = device.createComputePipeline({ layout: 'auto', compute: { module } });
    this.bindGroup = bindAll(device, this.pipeline, [{ buffer: this.values }, { buffer: this.particles }]);
  }

  record(encoder, steps) {
    const pass = encoder.beginComputePass();
    pass.setPipeline(this.pipeline);
    pass.setBindGroup(0, this.bindGroup);
    for (let step = 0; step < steps; step++) pass.dispatchWorkgroups(Math.ceil(this.count / 256));
    pass.end();
  }

  run(steps) {
    return submitAndWait(this.device, (encoder) => this.record(encoder, steps));
  }

  /** Unlike its speed, which levels off, this tells how many steps it took. */
  async lastFallPx() {
    const { device, particles, count } = this;
    const readback = device.createBuffer({
      size: 16,
      usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST,
    });
    await submitAndWait(device, (encoder) =>
      encoder.copyBufferToBuffer(particles, (count - 1) * 16, readback, 0, 16),
    );
    await readback.mapAsync(GPUMapMode.READ);
    return new Float32Array(readback.getMappedRange())[1];
  }

  destroy() {
    this.values.destroy();
    this.particles.destroy();
  }
}
