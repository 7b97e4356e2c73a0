import type { WebGPURenderer } from 'pixi.js';
import lightSource from '#shaders/light.wgsl?raw';
import sceneSource from '#shaders/scene.wgsl?raw';
import { GpuBackend } from '../../../engine/gpu/gpu-backend';
import type { Bridge, StartRuntime } from './bridge';

/** Pixi finds a shader's inputs by patterns that need these spaces, which a shader's file loses in the build. */
const source = `@group(0) @binding(0) var onClear: texture_2d<f32>;
@group(0) @binding(1) var onWhite: texture_2d<f32>;
struct Corner { @location(0) number: f32 }
${lightSource}${sceneSource}`;

/** Pixi asks for another device when it loses one, and has it a little later. */
async function livingDevice(renderer: WebGPURenderer): Promise<GPUDevice> {
  const { contextChange } = renderer.runners;
  if (await Promise.race([renderer.gpu.device.lost, Promise.resolve()])) {
    const watcher = {};
    await new Promise((resolve) => contextChange.add(Object.assign(watcher, { contextChange: resolve })));
    contextChange.remove(watcher);
  }
  return renderer.gpu.device;
}

/** The GPU back end, on Pixi's own device. */
export async function openBridge(renderer: WebGPURenderer, start: StartRuntime): Promise<Bridge> {
  const device = await livingDevice(renderer);
  const { encoder, renderTarget: targets, runners } = renderer;
  // Pixi uploads its uniforms as a frame ends, so the parts of the frame wait until then to be submitted.
  const waiting: (() => void)[] = [];
  const watcher = {
    renderStart: () => waiting.splice(0),
    renderEnd: () => waiting.splice(0).forEach((submit) => submit()),
  };
  const runtime = await start(() => new GpuBackend(device));
  runners.renderStart.add(watcher);
  runners.renderEnd.add(watcher);
  return {
    runtime,
    program: { gpu: { vertex: { source, entryPoint: 'cover' }, fragment: { source, entryPoint: 'lay' } } },
    down: -1,
    aside(work) {
      // Only a later work can overwrite what Pixi has yet to read. So the first need not part the frame.
      if (waiting.length > 0) {
        targets.finishRenderPass();
        const commands = encoder.commandEncoder.finish();
        waiting.push(() => device.queue.submit([commands]));
        encoder.commandEncoder = device.createCommandEncoder();
        const { stencilReference } = targets.getGpuRenderTarget(targets.bind(targets.getBindState()));
        // A new pass has forgotten the mask that it is under.
        encoder.setStencilReference(stencilReference);
      }
      waiting.push(work);
    },
    release() {
      runners.renderStart.remove(watcher);
      runners.renderEnd.remove(watcher);
    },
  };
}
