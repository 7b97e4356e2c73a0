import { setImmediate as nextTask } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { pollDawnByTimer } from '../support/dawn-polling';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The median time of each side in milliseconds. Samples alternate, so that a busy machine slows both alike. */
export async function interleave(sides, samples) {
  const times = Object.fromEntries(Object.keys(sides).map((name) => [name, []]));
  for (let sample = 0; sample < samples; sample++) {
    for (const [name, run] of Object.entries(sides)) {
      const start = performance.now();
      await run();
      times[name].push(performance.now() - start);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, each]) => [name, median(each)]));
}

/** On hardware one frame is shorter than the round trip that ends a sample, which would pull any ratio towards 1. */
export const framesPerSample = ({ isSoftware }) => (isSoftware ? 1 : 10);

export function demand(holds, complaint) {
  if (!holds) throw new Error(`The two sides did not do the same work: ${complaint}`);
}

/** x, y, vx and vy of each particle in turn, as a baseline keeps them. */
export function flatMotion(particles) {
  const columns = ['x', 'y', 'vx', 'vy'].map((name) => particles.quantity(name));
  return Float32Array.from({ length: 4 * particles.count }, (_, at) => columns[at % 4][at >> 2]);
}

/** `process.memoryUsage()` without the garbage. */
export async function memoryInUse() {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  // Dawn's objects and array buffers are let go in a later task than the one that finds them dead.
  for (let round = 0; round < 3; round++) {
    collect();
    await nextTask();
  }
  return process.memoryUsage();
}

/** Leaves the cores to a software GPU. Waits then end on a whole millisecond, which is too coarse for any other. */
export async function withoutSpinning({ isSoftware }, measure) {
  if (!isSoftware) return measure();
  const usual = setImmediate;
  pollDawnByTimer();
  try {
    return await measure();
  } finally {
    globalThis.setImmediate = usual;
  }
}

/** The figure is the growth of time or of memory, whichever is worse. Each argument is `[usual, tenfold]`. */
export function growth(timesMs, bytes) {
  const ratio = ([usual, tenfold]) => tenfold / usual;
  const told = (pair, per, unit) =>
    `${pair.map((each) => Number((each / per).toPrecision(3))).join(' to ')} ${unit} (${ratio(pair).toFixed(1)}×)`;
  return {
    value: Math.max(ratio(timesMs), ratio(bytes)),
    note: `${told(timesMs, 1, 'ms')}, and ${told(bytes, 1e6, 'MB')}`,
  };
}
