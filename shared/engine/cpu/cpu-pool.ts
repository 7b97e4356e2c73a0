import { dequal } from 'dequal/lite';
import { byGroup, type Group, GROUPS } from '../../compiler/layout';
import type { SystemProgram } from '../../compiler/program';
import { SPRITE_LAYOUT } from '../../compiler/sprite-layout';
import { wordCount } from '../../compiler/value-machine';
import type { RgbaImage } from '../../image';
import type { Stage } from '../../nodes/definition';
import type { Inputs, Pool, PoolContents, PoolCounts } from '../backend';
import { migrated } from '../migration';
import { DEAD_SHARE, slotsFor } from '../pool-size';
import { spriteStyle } from '../sprite-style';
import { Words } from '../words';
import type { SpriteBatch } from './painter';
import type { SystemCode } from './system-code';

/** The GPU's pool in typed arrays: the same layout, the same order, and the dead left in place until many. */
export class CpuPool implements Pool {
  private readonly buffers: Readonly<Record<Group, Words>>;
  private readonly values: Words;
  private sprites: Float32Array | undefined;
  private used = 0;
  private alive = 0;
  private born = 0;
  /** A particle is alive if it dies after this. */
  private lastStep = 0;

  /** It takes over the particles of `previous`. */
  constructor(
    private readonly system: SystemProgram,
    private readonly code: SystemCode,
    private readonly image: RgbaImage,
    previous: CpuPool | undefined,
  ) {
    const { layout, capacity, stages } = system;
    this.values = new Words(Math.max(...Object.values(stages).map(({ values }) => wordCount(values))));
    if (previous?.system.capacity === capacity && dequal(previous.system.layout, layout)) {
      ({ buffers: this.buffers, sprites: this.sprites, lastStep: this.lastStep } = previous);
      ({ used: this.used, alive: this.alive, born: this.born } = previous);
      return;
    }
    this.buffers = byGroup((group) => new Words(slotsFor(capacity) * layout[group].strideWords));
    if (previous)
      this.restore(migrated(previous.contents(), layout, capacity), previous.born, previous.lastStep);
  }

  step(inputs: Inputs, births: number): void {
    const { code, buffers } = this;
    const { table, capacity } = this.system;
    if ((this.used - this.alive) * DEAD_SHARE >= this.used) this.compact();
    const step = (this.lastStep = inputs.step);
    const admitted = Math.min(births, capacity - this.alive);
    this.alive -= code.update(buffers, this.valuesFor('update', inputs), table, step, this.used);
    if (admitted === 0) return;
    this.alive +=
      admitted - code.spawn(buffers, this.valuesFor('spawn', inputs), table, step, this.used, admitted);
    this.used += admitted;
    this.born += admitted;
  }

  batch(inputs: Inputs): SpriteBatch {
    const { system, image, buffers, used } = this;
    const all = (this.sprites ??= new Float32Array(system.capacity * SPRITE_LAYOUT.strideWords));
    const words = this.code.look(
      buffers,
      this.valuesFor('look', inputs),
      system.table,
      inputs.step,
      used,
      all,
    );
    return { sprites: all.subarray(0, words), image, style: spriteStyle(system, image), blend: system.blend };
  }

  restore({ count, groups }: PoolContents, born: number, step: number): void {
    for (const group of GROUPS) this.buffers[group].integers.set(groups[group].integers);
    this.used = this.alive = count;
    this.born = born;
    this.lastStep = step;
  }

  clear(): void {
    this.used = this.alive = this.born = this.lastStep = 0;
  }

  readCounts(): Promise<PoolCounts> {
    return Promise.resolve({ alive: this.alive, born: this.born });
  }

  readParticles(): Promise<PoolContents> {
    return Promise.resolve(this.contents());
  }

  readSprites(inputs: Inputs): Promise<Float32Array> {
    return Promise.resolve(this.batch(inputs).sprites.slice());
  }

  destroy(): void {
    this.clear();
  }

  private valuesFor(stage: Stage, inputs: Inputs): Words {
    inputs.write(stage, this.values, 0);
    return this.values;
  }

  private contents(): PoolContents {
    this.compact();
    const { layout } = this.system;
    const copy = (group: Group): Words =>
      new Words(this.buffers[group].integers.slice(0, this.used * layout[group].strideWords).buffer);
    return { count: this.used, layout, groups: byGroup(copy) };
  }

  private compact(): void {
    if (this.used === this.alive) return;
    const deathSteps = this.buffers.fate.integers;
    // The steps of death come last in GROUPS, so they stay in place while the others need them.
    for (const group of GROUPS) {
      const { strideWords } = this.system.layout[group];
      closeGaps(this.buffers[group].integers, strideWords, deathSteps, this.used, this.lastStep);
    }
    this.used = this.alive;
  }
}

function closeGaps(
  words: Uint32Array,
  stride: number,
  deathSteps: Uint32Array,
  used: number,
  step: number,
): void {
  let to = 0;
  for (let slot = 0; slot < used; slot++) {
    if ((deathSteps[slot] ?? 0) <= step) continue;
    for (let from = slot * stride, end = from + stride; from < end; from++) words[to++] = words[from] ?? 0;
  }
}
