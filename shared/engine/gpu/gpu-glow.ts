import glowSource from '#shaders/glow.wgsl?raw';
import { present } from '../../lookup';
import { BRIGHTEST_SOURCE, type GlowPlan } from '../glow';
import { Scratch } from '../glow-scratch';
import { ADD, OVER, TARGET_FORMAT } from './blending';
import type { GpuContext } from './gpu-context';
import { GpuTarget } from './gpu-target';
import { SharedStruct } from './shared-struct';

/** The fields of a `GlowPass`, and of a `GlowPlan`. */
const GLOW = /* @__PURE__ */ new SharedStruct('Glow', {
  backdrop: 'vec4',
  threshold: 'f32',
  axis: 'vec2',
  sigmaTexels: 'f32',
  reachTexels: 'f32',
  pixelsPerTexel: 'vec2',
  weight: 'f32',
  backdropAlpha: 'f32',
});

type Kind = 'halve' | 'blur' | 'add';

/** Runs the passes of a glow. */
export class GpuGlow {
  private readonly pipelines: Record<Kind, GPURenderPipeline>;
  private readonly values: GPUBindGroup;

  constructor(private readonly gpu: GpuContext) {
    const { device, recorder } = gpu;
    const code = [`const BRIGHTEST_SOURCE = ${BRIGHTEST_SOURCE}f;`, GLOW.wgsl, glowSource].join('\n');
    const module = device.createShaderModule({ code });
    const create = (
      entryPoint: Kind,
      sources: readonly 'picture'[],
      blending?: GPUBlendState,
    ): GPURenderPipeline =>
      device.createRenderPipeline({
        layout: gpu.pipelines.layoutOf(['glowValues', ...sources]),
        vertex: { module },
        fragment: { module, entryPoint, targets: [{ format: TARGET_FORMAT, blend: blending }] },
      });
    this.pipelines = {
      halve: create('halve', ['picture']),
      blur: create('blur', ['picture']),
      add: create('add', ['picture', 'picture'], {
        color: ADD,
        alpha: OVER,
      }),
    };
    this.values = gpu.bind('glowValues', [{ buffer: recorder.ring, size: GLOW.words * 4 }]);
  }

  /** Blurs the light of `target`, and returns what adds it back. */
  gather(target: GpuTarget, { passes, lobes, weight, backdropAlpha }: GlowPlan): () => void {
    target.scratch ??= new Scratch((width, height) => new GpuTarget(this.gpu, width, height));
    const pictures = target.scratch.fit(passes);
    const pictureOf = (pass: number): GpuTarget => (pass < 0 ? target : present(pictures[pass]));
    passes.forEach((pass, index) => this.run(pass.kind, pictureOf(index), [pictureOf(pass.from)], pass));
    const pixelsPerTexel = lobes.map((lobe) => lobe.pixelsPerTexel);
    const sources = lobes.map(({ from }) => pictureOf(from));
    return () => this.run('add', target, sources, { pixelsPerTexel, weight, backdropAlpha });
  }

  private run(
    kind: Kind,
    into: GpuTarget,
    sources: readonly GpuTarget[],
    values: Parameters<typeof GLOW.write>[2],
  ): void {
    const { recorder } = this.gpu;
    const [slice] = recorder.reserve(GLOW.words);
    GLOW.write(recorder.staging, slice, values);
    const pass = recorder.renderPass(into.view, kind === 'add' ? undefined : [0, 0, 0, 0]);
    pass.setPipeline(this.pipelines[kind]);
    pass.setBindGroup(0, this.values, [slice * 4]);
    sources.forEach((source, index) => pass.setBindGroup(1 + index, source.asPicture));
    pass.draw(3);
  }
}
