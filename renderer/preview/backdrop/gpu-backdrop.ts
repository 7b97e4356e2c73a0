import backdropSource from '#shaders/backdrop.wgsl?raw';
import lightSource from '#shaders/light.wgsl?raw';
import type { Rgba } from '#shared/document/values';
import type { GpuBackend } from '#shared/engine/gpu/gpu-backend';
import type { GpuTarget } from '#shared/engine/gpu/gpu-target';
import type { RgbaImage } from '#shared/image';
import type { Light } from '#shared/light';
import { BLACK, type TiledBackdrop, WHITE } from './tiled-backdrop';

/** Shows an effect over a picture, with WebGPU. */
export class GpuBackdrop {
  private readonly pipelines: Partial<Record<Light, GPURenderPipeline>> = {};
  private readonly placing: GPUBuffer;
  private onWhite: GpuTarget | undefined;
  private picture: { image: RgbaImage; texture: GPUTexture } | undefined;

  constructor(
    private readonly backend: GpuBackend,
    private readonly format: GPUTextureFormat,
  ) {
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    this.placing = backend.device.createBuffer({ label: 'backdrop placing', size: 16, usage });
  }

  present(
    onBlack: GpuTarget,
    { image, cornerPx, pxPerTexel }: TiledBackdrop,
    canvasTexture: GPUTexture,
    draw: (target: GpuTarget, background: Rgba) => void,
  ): void {
    const { device } = this.backend;
    const onWhite = this.twinOf(onBlack);
    draw(onBlack, BLACK);
    draw(onWhite, WHITE);
    device.queue.writeBuffer(this.placing, 0, Float32Array.of(...cornerPx, pxPerTexel));
    const pipeline = (this.pipelines[onBlack.light] ??= this.createPipeline(onBlack.light));
    const bound = [onBlack.view, onWhite.view, this.textureOf(image).createView(), { buffer: this.placing }];
    const entries = bound.map((resource, binding) => ({ binding, resource }));
    const encoder = device.createCommandEncoder();
    const pass = encoder.beginRenderPass({
      colorAttachments: [{ view: canvasTexture.createView(), loadOp: 'clear', storeOp: 'store' }],
    });
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries }));
    pass.draw(3);
    pass.end();
    device.queue.submit([encoder.finish()]);
  }

  destroy(): void {
    this.placing.destroy();
    this.onWhite?.destroy();
    this.picture?.texture.destroy();
  }

  private twinOf({ width, height }: GpuTarget): GpuTarget {
    if (this.onWhite?.width === width && this.onWhite.height === height) return this.onWhite;
    this.onWhite?.destroy();
    return (this.onWhite = this.backend.createTarget(width, height));
  }

  private textureOf(image: RgbaImage): GPUTexture {
    if (this.picture?.image === image) return this.picture.texture;
    this.picture?.texture.destroy();
    const { device } = this.backend;
    const size = [image.width, image.height];
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
    const texture = device.createTexture({ label: 'backdrop', size, format: 'rgba8unorm', usage });
    device.queue.writeTexture(
      { texture },
      new Uint8Array(image.data),
      { bytesPerRow: image.width * 4 },
      size,
    );
    this.picture = { image, texture };
    return texture;
  }

  private createPipeline(light: Light): GPURenderPipeline {
    const { device } = this.backend;
    const module = device.createShaderModule({ code: lightSource + backdropSource });
    const constants = { LINEAR_LIGHT: Number(light === 'linear') };
    return device.createRenderPipeline({
      layout: 'auto',
      vertex: { module },
      fragment: { module, constants, targets: [{ format: this.format }] },
    });
  }
}
