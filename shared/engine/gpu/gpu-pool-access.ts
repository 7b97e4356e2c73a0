import { dequal } from 'dequal/lite';
import migrateSource from '#shaders/migrate.wgsl?raw';
import readRungsSource from '#shaders/read-rungs.wgsl?raw';
import readSpritesSource from '#shaders/read-sprites.wgsl?raw';
import sampledSource from '#shaders/sampled.wgsl?raw';
import { GROUPS } from '../../compiler/layout';
import type { SystemProgram } from '../../compiler/program';
import { RUNG_LAYOUT } from '../../compiler/ribbon-layout';
import { SPRITE_LAYOUT, withoutMaterial } from '../../compiler/sprite-layout';
import { madeBy } from '../../lookup';
import type { Inputs, PoolContents, PoolMaker, Tally } from '../backend';
import { type Eventually, whenAll, whenReady } from '../compiled-cache';
import { originsOf } from '../migration';
import type { PoolAccess } from '../pool-access';
import { drawnShape, NOTHING_DRAWN, pickDrawn, type Sample } from '../sample';
import { Words } from '../words';
import { drawingParts, type DrawingStage } from './drawing-code';
import type { GpuBackend } from './gpu-backend';
import type { GpuContext } from './gpu-context';
import { birthWordsOf, GpuPool } from './gpu-pool';
import type { SystemPipelines } from './pipelines';
import type { PoolBuffers } from './pool-buffers';
import { readLiving, readLivingRecords } from './pool-readback';
import { sampleLiving, sampleRecords } from './pool-sample';
import { POOL, workgroupsFor } from './structs';

const suits = ({ capacity, birthWords, layout }: PoolBuffers, system: SystemProgram): boolean =>
  capacity === system.capacity && birthWords === birthWordsOf(system) && dequal(layout, system.layout);

export class GpuPoolAccess implements PoolAccess {
  private readonly gpu: GpuContext;

  constructor(private readonly backend: GpuBackend) {
    this.gpu = backend.gpu;
  }

  prepare(system: SystemProgram): Eventually<PoolMaker> {
    const { gpu } = this;
    const compiled = whenAll<{ pipelines: SystemPipelines; migrate: GPUComputePipeline }>({
      pipelines: this.backend.pipelinesFor(system),
      migrate: gpu.pipelines.compute(['migration'], [migrateSource]),
    });
    return whenReady(compiled, ({ pipelines, migrate }): PoolMaker => (sheet, replaced) => {
      if (!replaced) return new GpuPool(gpu, system, pipelines, sheet);
      const previous = madeBy(GpuPool, replaced);
      const { buffers, values, score } = previous;
      const fits = suits(buffers, system);
      previous.isSpent = true;
      if (!fits) previous.plan({ compactNow: 1 });
      gpu.recorder.flush();
      const pool = new GpuPool(gpu, system, pipelines, sheet, { values, score, ...(fits && { buffers }) });
      for (const image of previous.images) gpu.textures.release(image);
      if (!fits) this.migrateFrom(pool, buffers, migrate);
      return pool;
    });
  }

  restore(
    pool: GpuPool,
    { count, groups }: PoolContents,
    { born, owed, scoreCursor, playsDone }: Tally,
  ): void {
    const [{ gpu }, { buffers }] = [this, pool];
    pool.clear();
    gpu.recorder.flush();
    const state = new Words(POOL.words);
    POOL.write(state, 0, {
      used: count,
      alive: count,
      bornLow: born % 2 ** 32,
      bornHigh: born / 2 ** 32,
      owedLow: owed % 2 ** 32,
      owedHigh: owed / 2 ** 32,
      scoreCursor,
      playsDone,
    });
    gpu.device.queue.writeBuffer(buffers.state, 0, state.integers);
    for (const group of GROUPS)
      gpu.device.queue.writeBuffer(buffers.groups[group], 0, groups[group].integers);
    pool.plan({});
  }

  readParticles(pool: GpuPool, step: number): Promise<PoolContents> {
    return readLiving(this.gpu, pool.buffers, step);
  }

  async readSprites(pool: GpuPool, inputs: Inputs): Promise<Float32Array> {
    const { sprite } = pool.system;
    return withoutMaterial(
      await this.readDrawn(pool, 'look', inputs, sprite.strideWords),
      sprite,
      SPRITE_LAYOUT,
    );
  }

  async readRibbons(pool: GpuPool, inputs: Inputs): Promise<Float32Array> {
    const { ribbon } = pool.system;
    if (!ribbon) return new Float32Array();
    const words = await this.readDrawn(pool, 'ribbon', inputs, ribbon.rungs * ribbon.layout.strideWords);
    return withoutMaterial(words, ribbon.layout, RUNG_LAYOUT);
  }

  sampleParticles(pool: GpuPool, step: number, most: number): Promise<Sample<PoolContents>> {
    return sampleLiving(this.gpu, pool.buffers, step, most);
  }

  async sampleDrawn(
    pool: GpuPool,
    stage: DrawingStage,
    inputs: Inputs,
    most: number,
  ): Promise<Sample<Float32Array>> {
    const shape = drawnShape(pool.system, stage);
    const pipeline = shape && (await this.reader(pool.system, stage));
    if (!shape || !pipeline || pool.isSpent) return NOTHING_DRAWN;
    const strideWords = shape.each * shape.layout.strideWords;
    const { records, weight } = await sampleRecords(
      this.gpu,
      pool.buffers,
      strideWords,
      most,
      (buffer, count) => this.storeDrawn(pool, stage, inputs, pipeline, buffer, count),
    );
    return { records: pickDrawn(records, shape, 1), weight };
  }

  private async readDrawn(
    pool: GpuPool,
    stage: DrawingStage,
    inputs: Inputs,
    strideWords: number,
  ): Promise<Float32Array> {
    const { gpu } = this;
    const pipeline = await this.reader(pool.system, stage);
    return readLivingRecords(gpu, pool.buffers, inputs.step, strideWords, (buffer, used) =>
      this.storeDrawn(pool, stage, inputs, pipeline, buffer, used),
    );
  }

  private storeDrawn(
    pool: GpuPool,
    stage: DrawingStage,
    inputs: Inputs,
    reader: GPUComputePipeline,
    buffer: GPUBuffer,
    count: number,
  ): void {
    const { gpu } = this;
    const pass = pool.bindDrawing(stage, inputs, { step: inputs.step }, () => gpu.recorder.computePass());
    pass.setPipeline(reader);
    pass.setBindGroup(2, gpu.bind('spriteOutput', [{ buffer }]));
    pass.dispatchWorkgroups(workgroupsFor(count));
  }

  /** Takes the oldest particles that fit from a compacted pool, which it then destroys. */
  private migrateFrom(pool: GpuPool, old: PoolBuffers, pipeline: GPUComputePipeline): void {
    const [{ gpu }, { buffers }] = [this, pool];
    const pass = gpu.recorder.computePass();
    pass.setPipeline(pipeline);
    const tables = GROUPS.filter((group) => buffers.layout[group].strideWords > 0).map((group) => {
      const origins = originsOf(old.layout[group], buffers.layout[group]).flatMap((origin) => [
        origin.sourceWord,
        origin.fallbackBits,
      ]);
      const words = Int32Array.of(old.layout[group].strideWords, buffers.capacity, ...origins);
      const table = gpu.createBuffer(
        'migration',
        words.length,
        GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST,
      );
      gpu.device.queue.writeBuffer(table, 0, words);
      const bound = [old.state, table, old.groups[group], buffers.groups[group]].map((buffer) => ({
        buffer,
      }));
      pass.setBindGroup(0, gpu.bind('migration', bound));
      pass.dispatchWorkgroups(workgroupsFor(Math.min(old.capacity, buffers.capacity)));
      return table;
    });
    gpu.recorder.encoder().copyBufferToBuffer(old.state, 0, buffers.state, 0, POOL.words * 4);
    pool.plan({ wasMigrated: 1 });
    gpu.recorder.flush();
    for (const spent of [old, ...tables]) spent.destroy();
  }

  private reader(system: SystemProgram, stage: DrawingStage): Eventually<GPUComputePipeline> {
    return this.gpu.pipelines.compute(
      ['lookValues', 'lookPool', 'spriteOutput'],
      [...drawingParts(system, stage), sampledSource, stage === 'look' ? readSpritesSource : readRungsSource],
    );
  }
}
