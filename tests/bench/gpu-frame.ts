import { OVER, TARGET_FORMAT } from '#shared/engine/gpu/blending';
import { Player } from '#shared/engine/player';
import { DEFAULT_VIEW } from '#shared/runtime/instance';
import { effectOf, once, programOf, system } from '../support/effects';
import { BareKernel, bindAll } from './bare-kernel';
import { falling } from './fountain';
import { demand, flatMotion, framesPerSample, interleave } from './measure';
import { COLOR, HEIGHT, scattered, SIDE_PX, smallDot, SPRITES, WIDTH } from './sprite-scene';

const SAMPLES = 11;
/** Weak, so that all sprites stay in the picture. */
const GRAVITY = 30;

const DRAW = `
  @group(0) @binding(0) var<storage, read> particles: array<vec4f>;
  @group(0) @binding(1) var picture: texture_2d<f32>;
  @group(0) @binding(2) var bilinear: sampler;
  struct Vertex { @builtin(position) position: vec4f, @location(0) @interpolate(linear) uv: vec2f }

  @vertex
  fn corner(@builtin(vertex_index) vertex: u32) -> Vertex {
    let uv = vec2f((vec2u(0x32, 0x2c) >> vec2u(vertex % 6)) & vec2u(1));
    let place = particles[vertex / 6].xy + (uv - 0.5) * ${SIDE_PX};
    return Vertex(vec4f(place * vec2f(${2 / WIDTH}, ${-2 / HEIGHT}), 0, 1), uv);
  }

  @fragment
  fn shade(in: Vertex) -> @location(0) vec4f {
    return textureSample(picture, bilinear, in.uv).r * (vec4f(${COLOR.slice(0, 3)}, 1) * ${COLOR[3]});
  }`;

/** It is white, so its alpha is all that there is to sample. */
function createDot(device) {
  const dot = smallDot();
  const size = [SIDE_PX, SIDE_PX];
  const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
  const texture = device.createTexture({ size, format: 'r8unorm', usage });
  const texels = dot.data.filter((_, at) => at % 4 === 3);
  device.queue.writeTexture({ texture }, texels, { bytesPerRow: SIDE_PX }, size);
  return texture;
}

/** One step and one draw of sprites whose size, angle, colour and image are all constants. */
function bareFrame(device, kernel, target) {
  const module = device.createShaderModule({ code: DRAW });
  const pipeline = device.createRenderPipeline({
    layout: 'auto',
    vertex: { module },
    fragment: { module, targets: [{ format: TARGET_FORMAT, blend: { color: OVER, alpha: OVER } }] },
  });
  const bindGroup = bindAll(device, pipeline, [
    { buffer: kernel.particles },
    createDot(device).createView(),
    device.createSampler({ magFilter: 'linear', minFilter: 'linear' }),
  ]);
  return () => {
    const encoder = device.createCommandEncoder();
    kernel.record(encoder, 1);
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view: target.view, loadOp: 'clear', storeOp: 'store' }],
    });
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, bindGroup);
    pass.draw(6 * SPRITES);
    pass.end();
    device.queue.submit([encoder.finish()]);
  };
}

export async function measureFrame({ gpu }) {
  const nodes = { ...falling(GRAVITY), ...scattered([WIDTH - 100, HEIGHT - 100]) };
  const effect = effectOf(
    system(nodes, { capacity: SPRITES, emitter: once(SPRITES), sprite: { size: SIDE_PX } }),
  );
  const player = await Player.create(gpu, programOf(effect), new Map());
  const target = gpu.createTarget(WIDTH, HEIGHT);
  const kernel = new BareKernel(gpu.device, SPRITES, GRAVITY);
  player.advance(1);
  gpu.device.queue.writeBuffer(kernel.particles, 0, flatMotion((await player.readParticles()).main));

  const frames = framesPerSample(gpu);
  const sampleOf = (frame) => () => {
    for (let drawn = 0; drawn < frames; drawn++) frame();
    return gpu.finished();
  };
  const ours = sampleOf(() => {
    player.record(1);
    player.draw(target, DEFAULT_VIEW);
  });
  const baseline = sampleOf(bareFrame(gpu.device, kernel, target));
  await interleave({ ours, baseline }, 1);
  const times = await interleave({ ours, baseline }, SAMPLES);

  const [mine, theirs] = [await ours().then(() => target.read()), await baseline().then(() => target.read())];
  const furthest = mine.reduce((most, value, at) => Math.max(most, Math.abs(value - theirs[at])), 0);
  demand(
    mine.some((value) => value > 0.5),
    'the picture is empty',
  );
  demand(furthest < 0.02, `their pictures differ by ${furthest}`);
  for (const owned of [player, target, kernel]) owned.destroy();
  return { oursMs: times.ours / frames, baselineMs: times.baseline / frames };
}
