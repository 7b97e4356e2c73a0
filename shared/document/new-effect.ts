import { type Effect, FORMAT_VERSION, type System } from './schema';

/** A small spray, so that there is something to see and to change from the first moment. */
export function newSystem(id: string): System {
  return {
    id,
    emitter: { mode: 'flow', rate: 100 },
    nodes: {
      spawn: { kind: 'output.spawnPosition', at: [0, 0] },
      life: { kind: 'output.initLife', in: { life: 1.5 }, at: [0, 110] },
      spread: { kind: 'gen.randomVec2', in: { min: [-60, -140], max: [60, -60] }, at: [240, 0] },
      launch: { kind: 'output.initVelocity', in: { vel: { from: 'spread.out' } }, at: [456, 0] },
    },
  };
}

/** It has no name, so that it goes by its file's once it is saved. */
export function newEffect(): Effect {
  return { sparkloom: FORMAT_VERSION, systems: [newSystem('particles')] };
}
