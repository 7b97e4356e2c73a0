import type { PlayerState } from '../engine/player';

const FIRST_SPACING_STEPS = 32;
/** For what a system's state holds beside its particles. It also bounds the number of checkpoints. */
const BYTES_A_SYSTEM = 16 * 1024;

const bytesOf = ({ systems }: PlayerState): number =>
  systems
    .flatMap(({ particles }) => Object.values(particles.groups))
    .reduce((sum, { integers }) => sum + integers.byteLength, systems.length * BYTES_A_SYSTEM);

/** Saved states at even distances. Over budget it drops every other one, so that they still cover all the time. */
export class Checkpoints {
  private states: PlayerState[] = [];
  private spacingSteps = FIRST_SPACING_STEPS;

  constructor(private readonly budgetBytes: number) {}

  get all(): readonly PlayerState[] {
    return this.states;
  }

  get bytes(): number {
    return this.states.reduce((sum, state) => sum + bytesOf(state), 0);
  }

  /** The latest one that is not after this step. */
  before(step: number): PlayerState | undefined {
    return this.states.findLast(({ stepCount }) => stepCount <= step);
  }

  /** The first step after this one at which a checkpoint belongs. */
  nextDue(step: number): number {
    return (Math.floor(step / this.spacingSteps) + 1) * this.spacingSteps;
  }

  lacks(step: number): boolean {
    return step % this.spacingSteps === 0 && this.before(step)?.stepCount !== step;
  }

  add(state: PlayerState): void {
    if (bytesOf(state) > this.budgetBytes) {
      // Saving is dear, so the next try is further off.
      this.spacingSteps *= 2;
      return;
    }
    this.states = [...this.states, state].sort((a, b) => a.stepCount - b.stepCount);
    while (this.bytes > this.budgetBytes) {
      this.spacingSteps *= 2;
      this.states = this.states.filter(({ stepCount }) => stepCount % this.spacingSteps === 0);
    }
  }

  clear(): void {
    this.states = [];
    this.spacingSteps = FIRST_SPACING_STEPS;
  }
}
