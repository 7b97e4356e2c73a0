import { LIMITS } from '../document/limits';
import { measureWork, TooMuchWork } from '../ir/work';
import { figure } from '../messages';
import type { Diagnostic } from './diagnostic';
import type { SystemProgram } from './program';

class Overdrawn extends Error {
  constructor(readonly systemId: string) {
    super();
  }
}

const workBySystem = new WeakMap<SystemProgram, number>();

/**
 * Bounds the memory of one compile. The count of the nodes' operations cannot: each is made again for every stage
 * and solid that reads it, and for each component of a vector.
 */
export class WorkAllowance {
  private readonly spentById = new Map<string, number>();
  private left: number = LIMITS.compileWork;

  /** Runs `compile`, but gives up with an error once the allowance is spent. */
  static within<T>(diagnostics: Diagnostic[], compile: (allowance: WorkAllowance) => T): T | undefined {
    try {
      return compile(new WorkAllowance());
    } catch (error) {
      if (!(error instanceof Overdrawn)) throw error;
      const cause = `Written out for each stage and component, the nodes pass the limit of ${figure(LIMITS.compileWork)} operations here.`;
      const message = `${cause} Use less maths, or split the effect.`;
      diagnostics.push({ severity: 'error', code: 'limit', system: error.systemId, message });
      return undefined;
    }
  }

  spend<T>(systemId: string, task: () => T): T {
    try {
      const [result, work] = measureWork(this.left, task);
      this.charge(systemId, work);
      return result;
    } catch (error) {
      throw error instanceof TooMuchWork ? new Overdrawn(systemId) : error;
    }
  }

  /** What `lender` has spared a system still counts, or an effect could be edited into one that does not open. */
  settle(system: SystemProgram, lender: SystemProgram | undefined): SystemProgram {
    const spent = this.spentById.get(system.id) ?? 0;
    const owed = Math.max(spent, (lender && workBySystem.get(lender)) ?? 0);
    this.charge(system.id, owed - spent);
    workBySystem.set(system, owed);
    return system;
  }

  private charge(systemId: string, work: number): void {
    this.spentById.set(systemId, (this.spentById.get(systemId) ?? 0) + work);
    if ((this.left -= work) < 0) throw new Overdrawn(systemId);
  }
}
