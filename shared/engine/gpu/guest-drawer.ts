import { madeBy, present } from '../../lookup';
import type { Layer, View } from '../backend';
import type { GpuContext } from './gpu-context';
import { GpuPool } from './gpu-pool';
import { VIEW } from './structs';

/** A render pass that a game has open, and will submit itself. */
export interface HostPass {
  readonly encoder: GPURenderPassEncoder;
  readonly width: number;
  readonly height: number;
  readonly format: GPUTextureFormat;
  readonly sampleCount: number | undefined;
  readonly depthStencil: GPUDepthStencilState | undefined;
}

/** Draws straight into a game's pass, with neither glow nor linear light. */
export class GuestDrawer {
  private readonly variants = new WeakMap<GPURenderPipeline, Record<string, GPURenderPipeline>>();

  constructor(private readonly gpu: GpuContext) {}

  /** False if the ring has no room. The recorder's `release` is due once the game has submitted. */
  draw(host: HostPass, view: View, layers: readonly Layer[]): boolean {
    const { encoder, width, height, ...attachments } = host;
    const key = JSON.stringify(attachments);
    const open = (pipeline: GPURenderPipeline): GPURenderPassEncoder => {
      const known = this.variants.get(pipeline) ?? {};
      this.variants.set(pipeline, known);
      encoder.setPipeline((known[key] ??= this.adapt(pipeline, host)));
      return encoder;
    };
    const sizes = layers.flatMap(({ pool }) => {
      const {
        system,
        values: { words },
      } = madeBy(GpuPool, pool);
      return system.ribbon ? [words.look, VIEW.words, words.ribbon, VIEW.words] : [words.look, VIEW.words];
    });
    return this.gpu.recorder.hold(sizes, () => {
      for (const layer of layers) madeBy(GpuPool, layer.pool).draw(layer, { width, height, open }, view);
    });
  }

  private adapt(
    pipeline: GPURenderPipeline,
    { format, sampleCount, depthStencil }: HostPass,
  ): GPURenderPipeline {
    const { fragment, ...rest } = present(this.gpu.pipelines.recipes.get(pipeline), 'a recipe');
    return this.gpu.device.createRenderPipeline({
      ...rest,
      fragment: fragment && {
        ...fragment,
        targets: [...fragment.targets].map((each) => ({ ...each, format })),
      },
      multisample: { count: sampleCount },
      depthStencil,
    });
  }
}
