import { gameForce, symbol } from '../ir/expr';
import { x, y } from '../ir/ops';
import { defineOutput } from '../nodes/definition';

// These two are classes with floats from the start, so that V8 stores a new value in place and allocates nothing.

/** A particle at the start of a step, in the world's pixels and in seconds. One object serves all: do not keep it. */
export class ParticleState {
  readonly x: number = NaN;
  readonly y: number = NaN;
  readonly vx: number = NaN;
  readonly vy: number = NaN;
  readonly mass: number = NaN;
  readonly age: number = NaN;
  readonly life: number = NaN;
  /** Since the effect started. */
  readonly time: number = NaN;
  /** Its own for life. An emitter's count up from 1. */
  readonly id: number = NaN;
}

/** The sum so far of what functions add for this particle. It is divided by the mass, as any force is. */
export class Force {
  x = NaN;
  y = NaN;
}

export type ForceFunction = (particle: ParticleState, force: Force) => void;

/** A function in play. One that has thrown is not called again. */
export interface Pusher {
  readonly push: ForceFunction;
  readonly onError: (error: unknown) => void;
  hasThrown: boolean;
}

/** It is added to a system that has functions, and is in no catalog. */
export const GAME_FORCE_NODE = defineOutput({
  kind: 'builder.gameForce',
  title: "The game's force",
  help: "What the game's own functions add up.",
  stage: 'update',
  count: 'at most one',
  build: () => {
    const [position, velocity] = [symbol('position'), symbol('velocity')];
    const fields = {
      x: x(position),
      y: y(position),
      vx: x(velocity),
      vy: y(velocity),
      mass: symbol('mass'),
      age: symbol('ageSec'),
      life: symbol('lifeSec'),
      time: symbol('timeSec'),
      id: symbol('number'),
    } satisfies Record<keyof ParticleState, unknown>;
    return { force: gameForce(fields) };
  },
});

/** What generated code knows as `game`. */
export class GameForces {
  readonly particle = new ParticleState();
  readonly force = new Force();

  constructor(private readonly pushers: readonly Pusher[]) {}

  push(): void {
    const { particle, force, pushers } = this;
    force.x = force.y = 0;
    for (let index = 0; index < pushers.length; index++) {
      const pusher = pushers[index];
      try {
        if (pusher && !pusher.hasThrown) pusher.push(particle, force);
      } catch (error) {
        // A step that stopped half way would leave the pool's counts wrong for good.
        if (pusher) retire(pusher, error);
      }
    }
  }
}

function retire(pusher: Pusher, error: unknown): void {
  pusher.hasThrown = true;
  void Promise.resolve(error).then(pusher.onError);
}
