import { rungsFor } from '../../compiler/ribbon-layout';
import { LIMITS } from '../../document/limits';
import { InputError } from '../../input-error';
import { figure } from '../../messages';
import type { Pool } from '../backend';
import { CpuPool } from './cpu-pool';

/** To be drawn, a piece takes eight times the memory that it takes to be simulated. A GPU stores none of that. */
export function checkRibbonsToDraw(systems: readonly { readonly pool: Pool }[]): void {
  let pieces = 0;
  for (const { pool } of systems) {
    if (!(pool instanceof CpuPool) || !pool.system.ribbon) continue;
    pieces += pool.alive * (pool.system.ribbon.rungs - rungsFor(0));
    if (pieces <= LIMITS.cpuRibbonPieces) continue;
    throw new InputError(
      `With system "${pool.system.id}", the living ribbons come to ${figure(pieces)} pieces, past the limit of ` +
        `${figure(LIMITS.cpuRibbonPieces)} that the CPU draws. Use a GPU, fewer particles or a lower "detail".`,
    );
  }
}
