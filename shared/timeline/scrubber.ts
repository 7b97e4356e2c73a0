import { dequal } from 'dequal';
import type { EffectProgram } from '../compiler/program';
import type { Vec2 } from '../document/values';
import type { Backend } from '../engine/backend';
import type { Images } from '../engine/images';
import type { HeldKnobs } from '../engine/live-knobs';
import { Player, type PlayerState } from '../engine/player';
import { Pointer } from '../engine/pointer';
import { finishProgram } from '../engine/finish-program';
import { accessTo } from '../engine/pool-access';
import { Checkpoints } from './checkpoints';
import { followHand, type Hand } from './hand';
import { simulationOf } from './simulation';

/** What an effect is played with, beside its file. */
export interface Conditions {
  readonly seed: number;
  readonly originWorldPx: Vec2;
  readonly heldKnobs: HeldKnobs;
}

export interface SeekOptions {
  /** Asked between short runs of steps. A seek that stops short goes on from there at the next call. */
  readonly mustYield?: () => boolean;
  /** False saves the time of checkpoints that the next edit would drop. */
  readonly keepsCheckpoints?: boolean;
}

/** A scrubber as plain data, which can cross to another thread. */
export interface ScrubberState {
  readonly player: PlayerState;
  readonly simulation: unknown;
  readonly conditions: Conditions;
  readonly isExact: boolean;
  readonly checkpoints: readonly PlayerState[];
}

const BUDGET_BYTES = 64 * 1024 * 1024;
/** A seek's runs of steps double from one up to this, so that a heavy effect yields as promptly as a light one. */
const LONGEST_RUN_STEPS = 32;

/**
 * Plays an effect, and takes it to any step. A seek gives the state of playing the present effect from its
 * start under the present conditions. Playing goes on from whatever is there, edited or dragged about.
 */
export class Scrubber {
  readonly checkpoints: Checkpoints;
  private conditions: Conditions = { seed: 1, originWorldPx: [0, 0], heldKnobs: {} };
  /** Nothing that the particles depend on has changed since the start. */
  private isExact = true;
  private hand: Hand | undefined;
  private swaps = 0;
  private lastTurn: Promise<unknown> = Promise.resolve();

  static async create(
    backend: Backend,
    program: EffectProgram,
    images: Images,
    budgetBytes = BUDGET_BYTES,
  ): Promise<Scrubber> {
    const player = await Player.create(backend, program, images);
    return new Scrubber(backend, player, simulationOf(program, images), budgetBytes);
  }

  private constructor(
    private readonly backend: Backend,
    /** For drawing and reading. Only the scrubber may move it on. */
    readonly player: Player,
    private simulation: unknown,
    budgetBytes: number,
  ) {
    this.checkpoints = new Checkpoints(budgetBytes);
  }

  /** Keeps the living particles. A later swap overtakes this one. */
  async swap(program: EffectProgram, images: Images): Promise<void> {
    const swap = ++this.swaps;
    // Compiled outside the turn, so that seeks go on meanwhile.
    const { systems } = finishProgram(program, images).program;
    await Promise.all(systems.map(async (system) => accessTo(this.backend).prepare(system)));
    await this.inTurn(async () => {
      if (swap !== this.swaps) return;
      await this.player.swap(program, images);
      const simulation = simulationOf(program, images);
      if (!dequal(simulation, this.simulation)) this.diverge();
      this.simulation = simulation;
    });
  }

  /** Not while a seek is under way. With `jumps`, a moved origin leaves no births along the way. */
  play(steps: number, conditions: Conditions, jumps = false): void {
    this.adopt(conditions, jumps);
    this.player.advance(steps);
  }

  /** For the steps that are played next. A seek goes without it, and undoes what it did. */
  point(hand: Hand | undefined): void {
    const { player } = this;
    if (hand) followHand((player.pointer ??= new Pointer()), hand, this.hand);
    else player.pointer?.leave();
    this.hand = hand;
    // Checkpoints stay good, since they are only taken while seeking.
    if (hand?.atWorldPx) this.isExact = false;
  }

  /** Says whether it has arrived. */
  seek(step: number, conditions: Conditions, options: SeekOptions = {}): Promise<boolean> {
    const { mustYield = () => false, keepsCheckpoints = true } = options;
    const { player, checkpoints } = this;
    return this.inTurn(async () => {
      this.adopt(conditions, true);
      player.pointer?.leave();
      this.goBackFor(step);
      for (let run = 1; player.stepCount < step; run = Math.min(2 * run, LONGEST_RUN_STEPS)) {
        if (keepsCheckpoints && checkpoints.lacks(player.stepCount)) checkpoints.add(await player.save());
        const { stepCount } = player;
        player.advance(Math.min(step, stepCount + run, checkpoints.nextDue(stepCount)) - stepCount);
        await this.backend.finished();
        if (mustYield()) break;
      }
      return player.stepCount === step;
    });
  }

  save(): Promise<ScrubberState> {
    return this.inTurn(async () => {
      const { simulation, conditions, isExact, checkpoints } = this;
      return {
        player: await this.player.save(),
        simulation,
        conditions,
        isExact,
        checkpoints: checkpoints.all,
      };
    });
  }

  /** Goes on from where another was, which may have played another version of the effect. */
  restore(state: ScrubberState): void {
    this.adopt(state.conditions, true);
    // At the start there is nothing to keep, and an edit may have changed the prewarming.
    if (state.player.stepCount > 0) this.player.restore(state.player);
    else this.player.restart();
    this.diverge();
    if (!dequal(state.simulation, this.simulation)) return;
    this.isExact ||= state.isExact;
    for (const checkpoint of state.checkpoints) this.checkpoints.add(checkpoint);
  }

  destroy(): void {
    this.swaps++;
    void this.inTurn(() => Promise.resolve(this.player.destroy()));
  }

  private adopt({ seed, originWorldPx, heldKnobs }: Conditions, jumps: boolean): void {
    const { player, conditions: before } = this;
    const conditions = { seed, originWorldPx, heldKnobs };
    if (dequal(conditions, before)) {
      if (jumps && !this.isExact) player.jumpTo(originWorldPx);
      return;
    }
    this.conditions = conditions;
    player.holdKnobs(heldKnobs);
    if (jumps) player.jumpTo(originWorldPx);
    else player.moveTo(originWorldPx);
    if (seed !== before.seed) player.reseed(seed);
    else if (player.stepCount === 0) player.restart();
    this.diverge();
  }

  private diverge(): void {
    this.checkpoints.clear();
    this.isExact = this.player.stepCount === 0;
  }

  /** Leaves the player in the latest exact state at hand that is not after this step. */
  private goBackFor(step: number): void {
    const { player } = this;
    const checkpoint = this.checkpoints.before(step);
    if (this.isExact && player.stepCount <= step && player.stepCount >= (checkpoint?.stepCount ?? 0)) return;
    if (checkpoint) player.restore(checkpoint);
    else player.restart();
    this.isExact = true;
  }

  /** One at a time, since a pool must stay as it is while a checkpoint is read from it. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.lastTurn.then(work);
    this.lastTurn = turn.catch(() => {});
    return turn;
  }
}
