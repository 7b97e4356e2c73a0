import { GpuProgram, GpuStencilModesToPixi, type WebGPURenderer } from 'pixi.js';
import lightSource from '#shaders/light.wgsl?raw';
import sceneSource from '#shaders/scene.wgsl?raw';
import { GpuBackend } from '../../../engine/gpu/gpu-backend';
import { GuestDrawer } from '../../../engine/gpu/guest-drawer';
import { DEFAULT_VIEW } from '../../instance';
import type { Bridge, StartRuntime } from './bridge';

/** Pixi finds a shader's inputs by patterns that need these spaces, which a shader's file loses in the build. */
const source = `@group(0) @binding(0) var onClear: texture_2d<f32>;
@group(0) @binding(1) var onWhite: texture_2d<f32>;
struct Corner { @location(0) number: f32 }
${lightSource}${sceneSource}`;

/** The GPU back end, on Pixi's own device. */
export async function openBridge(renderer: WebGPURenderer, start: StartRuntime): Promise<Bridge> {
  const runtime = await start(() => GpuBackend.borrow(renderer.gpu.device));
  const { gpu } = runtime.backend as GpuBackend;
  const guest = new GuestDrawer(gpu);
  return {
    runtime,
    program: {
      gpuProgram: GpuProgram.from({
        vertex: { source, entryPoint: 'cover' },
        fragment: { source, entryPoint: 'lay' },
      }),
    },
    down: -1,
    aside: (work) => work(),
    drawInPass(layers) {
      const { encoder, pipeline, renderTarget: targets } = renderer;
      const { colorFormats, sampleCount, depthStencilFormat } = pipeline.getBundleDescriptor();
      const [format, another] = colorFormats;
      if (!format || another) return false;
      const { width, height } = targets.viewport;
      const depthStencil: GPUDepthStencilState | undefined = depthStencilFormat && {
        ...GpuStencilModesToPixi[targets.getGpuRenderTarget(targets.renderTarget).stencilMode],
        format: depthStencilFormat,
        depthWriteEnabled: false,
      };
      const pass = encoder.renderPassEncoder as GPURenderPassEncoder;
      const isDrawn = guest.draw(
        { encoder: pass, width, height, format, sampleCount, depthStencil },
        DEFAULT_VIEW,
        layers,
      );
      // This is how Pixi is made to forget what it believes is bound.
      encoder.executeBundle([]);
      return isDrawn;
    },
    endFrame: () => gpu.recorder.release(),
  };
}
