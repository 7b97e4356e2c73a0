import type { SystemProgram } from '../compiler/program';
import type { Backend, Inputs, Pool, PoolContents, PoolMaker, Tally } from './backend';
import type { Eventually } from './compiled-cache';
import { CpuBackend } from './cpu/cpu-backend';
import { CpuPoolAccess } from './cpu/cpu-pool-access';
import { GpuBackend } from './gpu/gpu-backend';
import { GpuPoolAccess } from './gpu/gpu-pool-access';
import { madeBy } from '../lookup';
import type { Sample } from './sample';

/**
 * Reads, writes and replaces the pools of one back end. It stands apart so that a game which only plays does not
 * download it. No read may be under way while its pool steps or is replaced, unless it says so.
 */
export interface PoolAccess {
  /** As `Backend.prepare`, for pools that take over from others. */
  prepare(system: SystemProgram): Eventually<PoolMaker>;
  /** Replaces all that it holds with particles in its own layout, as they were after `step`. */
  restore(pool: Pool, contents: PoolContents, tally: Tally, step: number): void;
  readParticles(pool: Pool, step: number): Promise<PoolContents>;
  /** A sprite for each living particle, laid out as `SPRITE_LAYOUT`. */
  readSprites(pool: Pool, inputs: Inputs): Promise<Float32Array>;
  /** The rungs of each one's ribbon in turn, laid out as `RUNG_LAYOUT`. */
  readRibbons(pool: Pool, inputs: Inputs): Promise<Float32Array>;
  /** These read at most `most` particles, and may be under way while the pool is replaced, but not while it steps. */
  sampleParticles(pool: Pool, step: number, most: number): Promise<Sample<PoolContents>>;
  /** As `readSprites` or `readRibbons`, but records of zeros may stand for the dead. */
  sampleDrawn(
    pool: Pool,
    stage: 'look' | 'ribbon',
    inputs: Inputs,
    most: number,
  ): Promise<Sample<Float32Array>>;
}

export const accessTo = (backend: Backend): PoolAccess =>
  backend instanceof GpuBackend ? new GpuPoolAccess(backend) : new CpuPoolAccess(madeBy(CpuBackend, backend));
