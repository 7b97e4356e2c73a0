import type { Light } from '../../light';
import { madeBy, remembering } from '../../lookup';
import type { Inputs, Layer } from '../backend';
import type { GpuContext } from '../gpu/gpu-context';
import { GpuPool } from '../gpu/gpu-pool';
import { workgroupsFor } from '../gpu/structs';
import { IN_PLACE } from '../placement';
import { GpuKernels, type Kernel } from './gpu-kernels';
import {
  type Afterimage,
  type Grafting,
  type Heir,
  type Instant,
  type Morpher,
  motionWordsOf,
  standIn,
  TRACE_LAYOUT,
} from './morpher';
import { isMortal } from './pairing';
import type { Phase } from './phase';

const kernelsOf = remembering((gpu: GpuContext) => new GpuKernels(gpu));

/** Buffers for one pool's part in a morph. */
abstract class MorphBuffers {
  protected readonly kernels: GpuKernels;
  private readonly owned: GPUBuffer[] = [];

  constructor(protected readonly pool: GpuPool) {
    this.kernels = kernelsOf(pool.gpu);
  }

  /** Of a sprite's record, in vectors. */
  get spriteStride(): number {
    return this.pool.system.sprite.strideWords / 4;
  }

  destroy(): void {
    this.pool.gpu.recorder.flush();
    for (const buffer of this.owned) buffer.destroy();
  }

  protected create(label: string, words: number, usage = 0): GPUBuffer {
    const { STORAGE, COPY_SRC, COPY_DST } = GPUBufferUsage;
    const buffer = this.pool.gpu.createBuffer(label, words, STORAGE | COPY_SRC | COPY_DST | usage);
    this.owned.push(buffer);
    return buffer;
  }

  /** Gives the pool as it is in any light, drawing these records in place of its own sprites and ribbons. */
  protected showing(sprites: GPUBuffer, state: GPUBuffer, launches: GPUBuffer): (light: Light) => GpuPool {
    const { pool, kernels } = this;
    const bound = [state, sprites, sprites, sprites, sprites].map((buffer) => ({ buffer }));
    const buffers = standIn(pool.buffers, { launches, forLook: pool.gpu.bind('lookPool', bound) });
    return (light) => {
      const draw = kernels.painterOf(pool.system, light);
      return standIn(pool, { buffers, pipelines: { ...pool.pipelines, draw, drawRibbons: undefined } });
    };
  }
}

class GpuAfterimage extends MorphBuffers implements Afterimage {
  readonly group: GPUBindGroup;
  /** The same, with the old pool's motion in place of the sprites. */
  readonly withMotion: GPUBindGroup;
  private readonly inLight: (light: Light) => GpuPool;

  /** `shown` holds the sprites of the pool, which is compacted. Without it, this is an afterimage of nothing. */
  constructor(pool: GpuPool, shown?: GPUBuffer) {
    super(pool);
    const { state, launches, capacity } = pool.buffers;
    const room = shown ? capacity : 1;
    const counts = this.create('afterimage state', state.size / 4, GPUBufferUsage.UNIFORM);
    const draws = this.create('afterimage launches', launches.size / 4, GPUBufferUsage.INDIRECT);
    const fading = this.create('afterimage', room * pool.system.sprite.strideWords);
    const traces = this.create('traces', room * TRACE_LAYOUT.strideWords);
    this.group = this.kernels.bind('afterimage', counts, traces, fading);
    this.withMotion = this.kernels.bind('afterimage', counts, traces, pool.buffers.groups.motion);
    this.inLight = this.showing(fading, counts, draws);
    if (!shown) return;
    const copy = (from: GPUBuffer, to: GPUBuffer): void =>
      pool.gpu.recorder.encoder().copyBufferToBuffer(from, 0, to, 0, to.size);
    copy(state, counts);
    copy(launches, draws);
    copy(shown, fading);
  }

  layer(inputs: Inputs, { sinceSec, share }: Phase, light: Light): Layer {
    const values = { sinceSec, share, fadingStride: this.spriteStride };
    this.kernels.run('coast', this.pool.buffers.capacity, values, this.group);
    return { inputs, pool: this.inLight(light) };
  }
}

class GpuHeir extends MorphBuffers implements Heir {
  private readonly shown: GPUBuffer;
  private readonly output: GPUBindGroup;
  private readonly group: GPUBindGroup;
  private readonly inLight: (light: Light) => GpuPool;
  private readonly nothing: GpuAfterimage;
  private from: GpuAfterimage;
  private grafting: Grafting | undefined;

  constructor(pool: GpuPool) {
    super(pool);
    const { state, launches, groups, ranks, slots } = pool.buffers;
    this.shown = this.create('morphing sprites', slots * pool.system.sprite.strideWords);
    this.output = pool.gpu.bind('spriteOutput', [{ buffer: this.shown }]);
    const links = this.create('links', 2 * slots);
    this.group = this.kernels.bind('heir', state, groups.motion, groups.fate, ranks, links, this.shown);
    this.inLight = this.showing(this.shown, state, launches);
    this.from = this.nothing = new GpuAfterimage(pool);
  }

  graft(from: GpuAfterimage, grafting: Grafting, now: Instant): void {
    this.from = from;
    this.grafting = grafting;
    this.pool.plan({ compactNow: 1 });
    if (grafting.rebirth) this.run('inherit', now, from, from.withMotion);
    this.run('graft', now);
    this.look(now);
    this.run('align', now);
  }

  beforeStep(now: Instant): void {
    this.compact(now);
    if (isMortal(this.pool.system)) this.follow(now);
    this.run('steer', now);
  }

  afterStep(now: Instant, isFirst: boolean): void {
    if (isFirst) this.run('mend', now);
    if (isFirst && this.grafting?.housesJoiners) this.run('house', now);
  }

  layer(now: Instant): Layer {
    this.look(now);
    this.run('blend', now);
    return { inputs: now.inputs, pool: this.inLight(this.pool.system.light) };
  }

  capture(now: Instant): Afterimage {
    this.compact(now);
    this.follow(now);
    if (this.grafting?.merges) this.run('release', now);
    const afterimage = new GpuAfterimage(this.pool, this.shown);
    this.run('capture', { ...now, sinceSec: 0 }, afterimage);
    return afterimage;
  }

  override destroy(): void {
    this.nothing.destroy();
    super.destroy();
  }

  /** The step that follows then has nothing to compact, so no particle ever moves without its link. */
  private compact(now: Instant): void {
    this.pool.plan({ compactNow: 1 });
    this.run('relink', now);
  }

  private follow(now: Instant): void {
    this.look(now);
    this.run('blend', now);
    this.run('follow', now);
  }

  private look({ inputs }: Instant): void {
    const { pool, kernels } = this;
    const pass = pool.bindDrawing('look', inputs, { step: inputs.step }, () =>
      pool.gpu.recorder.computePass(),
    );
    pass.setPipeline(kernels.readerOf(pool.system));
    pass.setBindGroup(2, this.output);
    pass.dispatchWorkgroups(workgroupsFor(pool.buffers.slots));
  }

  private run(
    kernel: Kernel,
    { inputs, ...now }: Instant,
    afterimage = this.from,
    group = afterimage.group,
  ): void {
    const { pool, grafting } = this;
    const values = {
      ...now,
      ...motionWordsOf(pool.system),
      step: inputs.step,
      merges: Number(grafting?.merges ?? 0),
      keepsOrder: Number(grafting?.keepsOrder ?? 0),
      isReborn: Number(grafting?.rebirth !== undefined),
      isResized: Number(grafting?.rebirth === 'resized'),
      shownStride: this.spriteStride,
      fadingStride: afterimage.spriteStride,
    };
    this.kernels.run(kernel, pool.buffers.slots, values, group, this.group);
  }
}

export const gpuMorpher: Morpher = {
  heirOf: ({ pool }) => new GpuHeir(madeBy(GpuPool, pool)),

  ribbonsOf(layer, opacity) {
    const pool = madeBy(GpuPool, layer.pool);
    const ribbons = standIn(pool, { pipelines: { ...pool.pipelines, draw: undefined } });
    const draw: GpuPool['draw'] = (placed, target, view) => {
      const { matrix, tint } = placed.placement ?? IN_PLACE;
      const [red, green, blue, alpha] = tint;
      ribbons.draw(
        { ...placed, placement: { matrix, tint: [red, green, blue, alpha * opacity] } },
        target,
        view,
      );
    };
    return { ...layer, pool: standIn(pool, { draw }) };
  },
};
