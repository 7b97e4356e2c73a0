import morphLookSource from '#shaders/morph-look.wgsl?raw';
import morphSource from '#shaders/morph.wgsl?raw';
import readSpritesSource from '#shaders/read-sprites.wgsl?raw';
import sampledSource from '#shaders/sampled.wgsl?raw';
import spritesSource from '#shaders/sprites.wgsl?raw';
import type { SystemProgram } from '../../compiler/program';
import { printStruct } from '../../compiler/wgsl-structs';
import type { Light } from '../../light';
import { getOrInsert } from '../../lookup';
import { BLEND_STATES, TARGET_FORMAT } from '../gpu/blending';
import { drawingCode, drawingConstants, drawingParts } from '../gpu/drawing-code';
import type { GpuContext } from '../gpu/gpu-context';
import { SharedStruct } from '../gpu/shared-struct';
import { PRELUDE, workgroupsFor } from '../gpu/structs';
import { materialFeatures } from '../shader-features';
import {
  KIN_NUDGE_PX_PER_SEC,
  KIN_PERIOD,
  LONGEST_LEAP_PX,
  NO_WORD,
  NUDGE_PX_PER_SEC,
  NUDGE_STEPS,
  SAME_WITHIN,
  SPREADING_PRIMES,
  TRACE_LAYOUT,
} from './morpher';

/** What the host tells each kernel: an `Instant`, a `Grafting` and `MotionWords`. */
const MORPHING = new SharedStruct('Morphing', {
  drift: 'vec2',
  sinceSec: 'f32',
  share: 'f32',
  springRate: 'f32',
  stepSec: 'f32',
  step: 'u32',
  merges: 'u32',
  keepsOrder: 'u32',
  isReborn: 'u32',
  isResized: 'u32',
  stride: 'u32',
  positionWord: 'u32',
  velocityWord: 'u32',
  moveWord: 'u32',
  homeWord: 'u32',
  gapWord: 'u32',
  colorVectors: 'u32',
  /** Of a record in `shown` and of one in `fading`, in vectors. */
  shownStride: 'u32',
  fadingStride: 'u32',
});

export type Morphing = Parameters<typeof MORPHING.write>[2];

export type Kernel =
  | 'capture'
  | 'inherit'
  | 'graft'
  | 'align'
  | 'relink'
  | 'follow'
  | 'release'
  | 'steer'
  | 'house'
  | 'mend'
  | 'coast'
  | 'blend';

const CODE = [
  PRELUDE,
  `const NO_WORD = ${NO_WORD}u;`,
  `const LONGEST_LEAP_PX = ${LONGEST_LEAP_PX}f;`,
  `const NUDGE_PX_PER_SEC = ${NUDGE_PX_PER_SEC}f;`,
  `const KIN_NUDGE_PX_PER_SEC = ${KIN_NUDGE_PX_PER_SEC}f;`,
  `const KIN_PERIOD = ${KIN_PERIOD}u;`,
  `const SAME_WITHIN = ${SAME_WITHIN}f;`,
  `const NUDGE_STEPS = vec2u(${NUDGE_STEPS.join()});`,
  `const SPREADING_PRIMES = vec3u(${SPREADING_PRIMES.join()});`,
  MORPHING.wgsl,
  printStruct('Trace', TRACE_LAYOUT),
  morphSource,
].join('\n');

/**
 * A morph's pipelines on one device. They are made without waiting, unlike all others, so that a morph begins
 * in the step in which it is asked for, however long its shaders take.
 */
export class GpuKernels {
  /** Of an afterimage and of an heir, as morph.wgsl declares them. */
  private readonly layouts: Record<'afterimage' | 'heir', GPUBindGroupLayout>;
  private readonly valuesLayout: GPUBindGroupLayout;
  private readonly values: GPUBindGroup;
  private readonly module: GPUShaderModule;
  private readonly kernels = new Map<Kernel, GPUComputePipeline>();
  private readonly readers = new WeakMap<SystemProgram, GPUComputePipeline>();
  private readonly painters = new Map<string, GPURenderPipeline>();

  constructor(readonly gpu: GpuContext) {
    const { device, recorder } = gpu;
    const layout = (...buffers: GPUBufferBindingLayout[]): GPUBindGroupLayout =>
      device.createBindGroupLayout({
        entries: buffers.map((buffer, binding) => ({ binding, buffer, visibility: GPUShaderStage.COMPUTE })),
      });
    const stateAnd = (count: number): GPUBindGroupLayout =>
      layout({ type: 'uniform' }, ...Array<GPUBufferBindingLayout>(count).fill({ type: 'storage' }));
    this.layouts = { afterimage: stateAnd(2), heir: stateAnd(5) };
    this.valuesLayout = layout({ type: 'uniform', hasDynamicOffset: true });
    this.values = device.createBindGroup({
      layout: this.valuesLayout,
      entries: [{ binding: 0, resource: { buffer: recorder.ring, size: MORPHING.words * 4 } }],
    });
    this.module = device.createShaderModule({ code: CODE });
  }

  bind(name: keyof GpuKernels['layouts'], ...buffers: GPUBuffer[]): GPUBindGroup {
    const entries = buffers.map((buffer, binding) => ({ binding, resource: { buffer } }));
    return this.gpu.device.createBindGroup({ layout: this.layouts[name], entries });
  }

  /** `groups` are an afterimage's and, for all but `coast`, an heir's. */
  run(kernel: Kernel, threads: number, values: Morphing, ...groups: GPUBindGroup[]): void {
    const { recorder, device } = this.gpu;
    const pipeline = getOrInsert(this.kernels, kernel, () => {
      const all = [this.valuesLayout, this.layouts.afterimage, this.layouts.heir];
      return device.createComputePipeline({
        layout: device.createPipelineLayout({ bindGroupLayouts: all.slice(0, 1 + groups.length) }),
        compute: { module: this.module, entryPoint: kernel },
      });
    });
    const [slice] = recorder.reserve(MORPHING.words);
    MORPHING.write(recorder.staging, slice, values);
    const pass = recorder.computePass();
    pass.setPipeline(pipeline);
    pass.setBindGroup(0, this.values, [slice * 4]);
    groups.forEach((group, index) => pass.setBindGroup(1 + index, group));
    pass.dispatchWorkgroups(workgroupsFor(threads));
  }

  /** Stores the sprite of each living particle. It is the only shader of a morph that depends on the graph. */
  readerOf(system: SystemProgram): GPUComputePipeline {
    const { device, pipelines } = this.gpu;
    return getOrInsert(this.readers, system, () => {
      const code = [PRELUDE, ...drawingParts(system, 'look'), sampledSource, readSpritesSource].join('\n');
      return device.createComputePipeline({
        layout: pipelines.layoutOf(['lookValues', 'lookPool', 'spriteOutput']),
        compute: { module: device.createShaderModule({ code }) },
      });
    });
  }

  /** Draws stored sprites as the system would. */
  painterOf(system: SystemProgram, light: Light): GPURenderPipeline {
    const { sprite, blend } = system;
    const { device, pipelines } = this.gpu;
    const struct = printStruct('Sprite', sprite);
    const constants = drawingConstants(system, light);
    return getOrInsert(this.painters, blend + Object.values(constants).join() + struct, () => {
      const features = materialFeatures(sprite);
      const code = drawingCode([struct, morphLookSource], spritesSource, features);
      const stage = { module: device.createShaderModule({ code }), constants };
      const noise = features.DISSOLVE ? (['picture'] as const) : [];
      return device.createRenderPipeline({
        layout: pipelines.layoutOf(['lookValues', 'lookPool', 'picture', ...noise]),
        vertex: stage,
        fragment: { ...stage, targets: [{ format: TARGET_FORMAT, blend: BLEND_STATES[blend] }] },
      });
    });
  }
}
