import { LIMITS } from '../../document/limits';
import type { Emitter } from '../../document/schema';
import { DEFAULT_STEP_RATE } from '../../document/settings';
import { EMITTER_RANGES } from '../../document/setting-ranges';
import { snap } from '../../engine/emission-clock';
import { counted, figure } from '../../messages';
import { tidied } from '../graph-draft';
import type { Say } from '../remarks';
import type { Config } from './config';

const STEP_SEC = 1 / DEFAULT_STEP_RATE;
/** A flow starts one interval later than Pixi does. Among this many births that cannot be seen. */
const FEWEST_IN_A_FLOW = 50;
const MOST_COUNTED_WAVES = 1_000_000;
/** A `maxParticles` above this that is never reached only means "no limit", and is not worth its memory. */
const MOST_SPARE_CAPACITY = 20_000;

export interface Emission {
  readonly emitter: Emitter;
  readonly capacity: number;
  readonly capped: boolean;
}

/** Pixi takes the interval off before each wave, and stops at zero. Its rounding decides the last one. */
function countWaves({ emitterLifeSec, intervalSec }: Config): number {
  if (emitterLifeSec / intervalSec > MOST_COUNTED_WAVES) return Math.ceil(emitterLifeSec / intervalSec) - 1;
  let waves = 0;
  for (let leftSec = emitterLifeSec - intervalSec; leftSec > 0; leftSec -= intervalSec) waves++;
  return waves;
}

/** Where emission ends before anyone dies, `maxParticles` only cuts it short. */
function wavesThatFit(config: Config, perWave: number): number {
  const { intervalSec, lifeSec, maxParticles, chance } = config;
  const waves = countWaves(config);
  const isCutShort = chance === 1 && (waves - 1) * intervalSec < lifeSec[0] && maxParticles % perWave === 0;
  return isCutShort ? Math.min(waves, maxParticles / perWave) : waves;
}

function emitterOf({ intervalSec }: Config, waves: number, perWave: number): Emitter {
  if (waves <= 1) return { mode: 'once', count: waves * perWave };
  const births = waves * perWave;
  const flows = perWave === 1 && intervalSec <= STEP_SEC && births >= FEWEST_IN_A_FLOW;
  if (flows || intervalSec < EMITTER_RANGES.interval.min) {
    const rate = tidied(Math.min(perWave / intervalSec, LIMITS.births));
    if (waves === Infinity) return { mode: 'flow', rate };
    const duration = tidied(births / rate);
    const isExact = Math.floor(snap(duration * rate)) === births;
    return { mode: 'flow', rate, duration: isExact ? duration : tidied((births + 0.5) / rate) };
  }
  const bursts: Emitter = { mode: 'burst', count: perWave, interval: intervalSec };
  if (waves === Infinity) return bursts;
  const duration = tidied(waves * intervalSec);
  const isExact = Math.ceil(snap(duration / intervalSec)) === waves;
  return { ...bursts, duration: isExact ? duration : tidied((waves - 0.5) * intervalSec) };
}

export function emissionOf(config: Config, say: Say): Emission {
  const { intervalSec, lifeSec, maxParticles, chance } = config;
  const perWave = Math.min(config.perWave, maxParticles, LIMITS.capacity);
  const waves = wavesThatFit(config, perWave);
  if (waves === 0) say('emitterLifetime is no longer than frequency, so nothing is born, as in Pixi.');
  if (perWave / intervalSec > LIMITS.births && waves > 1 && intervalSec < EMITTER_RANGES.interval.min) {
    say(`frequency asks for more than ${figure(LIMITS.births)} births a second, and is held to that.`);
  }

  const birthsIn = (spanSec: number): number =>
    perWave * Math.min(waves, Math.ceil(snap(Math.max(spanSec, 0) / intervalSec)));
  const fillsUp = chance * birthsIn((lifeSec[0] + lifeSec[1]) / 2) > maxParticles;
  // A dead particle's room is free only from the next step.
  const enough = Math.max(birthsIn(lifeSec[1] + STEP_SEC), Math.min(maxParticles, MOST_SPARE_CAPACITY));
  const capacity = Math.min(fillsUp ? maxParticles : enough, LIMITS.capacity);
  if (capacity === LIMITS.capacity) {
    say(`The capacity is held to the limit of ${counted(capacity, 'particle')}, whatever maxParticles is.`);
  }
  return { emitter: emitterOf(config, waves, perWave), capacity, capped: capacity < enough };
}
