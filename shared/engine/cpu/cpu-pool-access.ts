import { dequal } from 'dequal/lite';
import { byGroup, type Group, GROUPS } from '../../compiler/layout';
import type { SystemProgram } from '../../compiler/program';
import { RUNG_LAYOUT } from '../../compiler/ribbon-layout';
import { SPRITE_LAYOUT, withoutMaterial } from '../../compiler/sprite-layout';
import { InputError } from '../../input-error';
import { madeBy } from '../../lookup';
import type { Inputs, PoolContents, PoolMaker, Tally } from '../backend';
import { type Eventually, whenReady } from '../compiled-cache';
import { migrated } from '../migration';
import type { PoolAccess } from '../pool-access';
import { drawnShape, everyNth, NOTHING_DRAWN, pickDrawn, type Sample, sampleSpacing } from '../sample';
import { pickRecords, Words } from '../words';
import type { CpuBackend } from './cpu-backend';
import { CpuPool } from './cpu-pool';

function contentsOf(pool: CpuPool): PoolContents {
  pool.compact();
  const { layout } = pool.system;
  const copy = (group: Group): Words =>
    new Words(pool.buffers[group].integers.slice(0, pool.used * layout[group].strideWords).buffer);
  return { count: pool.used, layout, groups: byGroup(copy) };
}

/** A pool asks for the room of its whole capacity, which a browser or the system may refuse. */
function newPool(...parts: ConstructorParameters<typeof CpuPool>): CpuPool {
  try {
    return new CpuPool(...parts);
  } catch (error) {
    if (!(error instanceof RangeError && /allocation failed/i.test(error.message))) throw error;
    const message = `The capacity of system "${parts[0].id}" needs more memory than the CPU can be given. Lower it.`;
    throw new InputError(message, { cause: error });
  }
}

export class CpuPoolAccess implements PoolAccess {
  constructor(private readonly backend: Pick<CpuBackend, 'load'>) {}

  prepare(system: SystemProgram): Eventually<PoolMaker> {
    const { layout, capacity } = system;
    return whenReady(this.backend.load(system.js, system), (code): PoolMaker => (sheet, replaced) => {
      const previous = replaced && madeBy(CpuPool, replaced);
      if (!previous || (previous.system.capacity === capacity && dequal(previous.system.layout, layout)))
        return newPool(system, code, sheet, previous);
      const pool = newPool(system, code, sheet);
      this.restore(pool, migrated(contentsOf(previous), layout, capacity), previous.tally, previous.lastStep);
      return pool;
    });
  }

  restore(pool: CpuPool, { count, groups }: PoolContents, tally: Tally, step: number): void {
    for (const group of GROUPS) pool.buffers[group].integers.set(groups[group].integers);
    pool.used = pool.alive = count;
    pool.tally = { ...tally };
    pool.lastStep = step;
  }

  readParticles(pool: CpuPool): Promise<PoolContents> {
    return Promise.resolve(contentsOf(pool));
  }

  readSprites(pool: CpuPool, inputs: Inputs): Promise<Float32Array> {
    return Promise.resolve(withoutMaterial(pool.look(inputs), pool.system.sprite, SPRITE_LAYOUT));
  }

  readRibbons(pool: CpuPool, inputs: Inputs): Promise<Float32Array> {
    const ribbons = pool.ribbons(inputs);
    return Promise.resolve(
      ribbons ? withoutMaterial(ribbons.words, ribbons.layout, RUNG_LAYOUT) : new Float32Array(),
    );
  }

  sampleParticles(
    { system, buffers, used }: CpuPool,
    step: number,
    most: number,
  ): Promise<Sample<PoolContents>> {
    const { layout } = system;
    const weight = sampleSpacing(used, most);
    const deathSteps = buffers.fate.integers;
    const slots = everyNth(used, weight).filter((slot) => (deathSteps[slot] ?? 0) > step);
    const groups = byGroup((group) => pickRecords(buffers[group], slots, layout[group].strideWords));
    return Promise.resolve({ records: { count: slots.length, layout, groups }, weight });
  }

  sampleDrawn(
    pool: CpuPool,
    stage: 'look' | 'ribbon',
    inputs: Inputs,
    most: number,
  ): Promise<Sample<Float32Array>> {
    const shape = drawnShape(pool.system, stage);
    const words = stage === 'look' ? pool.look(inputs) : pool.ribbons(inputs)?.words;
    const weight = sampleSpacing(pool.alive, most);
    return Promise.resolve(
      shape && words ? { records: pickDrawn(words, shape, weight), weight } : NOTHING_DRAWN,
    );
  }
}
