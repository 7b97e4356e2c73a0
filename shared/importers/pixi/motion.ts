import type { Input } from '../../document/schema';
import { DEFAULT_STEP_RATE } from '../../document/settings';
import { InputError } from '../../input-error';
import { quote } from '../../messages';
import { type Amount, angleOf, keptFromBirth, polar, product, RAD_PER_DEG, sum } from '../amounts';
import { portOf } from '../graph-draft';
import type { Birthplace } from './birthplace';
import type { Key, Motion, Ramp } from './config';
import { type Range, rangeOf } from './fields';
import { translateFormula } from './formula';
import { constantRamp } from './read-ramp';
import type { Values } from './values';

/** How a particle sets off. */
interface Launch {
  readonly velocity: Input;
  readonly headingRad: Amount;
}

function headingOf(values: Values, { aimRad = 0 }: Birthplace): Amount {
  const draws = (values.config.headingsDeg ?? []).map((range) => values.drawn('angle', range, RAD_PER_DEG));
  return draws.reduce((total, draw) => sum(values.graph, 'heading', total, draw), aimRad);
}

/** A Cone where one says it all, since an artist can drag that in the preview. */
function launchAt(values: Values, place: Birthplace, [speedMin, speedMax]: Range): Launch {
  const { graph, config } = values;
  const [[fromDeg, toDeg] = [0, 0], ...more] = config.headingsDeg ?? [];
  const spreadDeg = toDeg - fromDeg;
  if (place.aimRad === undefined && more.length === 0 && speedMin > 0 && spreadDeg > 0 && spreadDeg <= 360) {
    const direction = polar(graph, 'velocity', ((fromDeg + toDeg) / 2) * RAD_PER_DEG, 1);
    const cone = graph.add('cone', 'gen.cone', {
      direction,
      spread: spreadDeg * RAD_PER_DEG,
      speedMin,
      speedMax,
    });
    return {
      velocity: cone,
      headingRad: angleOf(graph, 'heading', cone),
    };
  }
  const headingRad = headingOf(values, place);
  return {
    velocity: polar(graph, 'velocity', headingRad, values.drawn('speed', [speedMin, speedMax])),
    headingRad,
  };
}

/** Pixi keeps a direction only as a velocity, so a particle whose speed rests at zero or falls below it stays put. */
function untilStalled({ say }: Values, speed: Ramp): Ramp {
  const speedOf = (key: Key | undefined): number | undefined => key?.[1][0];
  const stall = speed.keys.findIndex((key, index) => {
    const [now = 0, next] = [speedOf(key), speedOf(speed.keys[index + 1])];
    return now < 0 || (now === 0 && (index === 0 || next === 0));
  });
  const rest = speed.keys.slice(stall);
  if (speed.keys.length === 1 || stall < 0 || rest.every((key) => speedOf(key) === 0)) return speed;
  say('Particles stop for good once their speed is 0 or less, as in Pixi. The later speeds are left out.');
  const [last, first] = [speed.keys[stall - 1], rest[0]];
  if (!last || !first) return constantRamp([0]);
  const [before = 0, after = 0] = [speedOf(last), speedOf(first)];
  const stopsAt = last[0] + ((first[0] - last[0]) * before) / (before - after);
  return { ...speed, keys: [speed.keys[0], ...speed.keys.slice(1, stall), [stopsAt, [0]], [1, [0]]] };
}

function moveAtSpeed(values: Values, place: Birthplace, speed: Ramp): Amount {
  const { graph } = values;
  if (speed.keys.length > 1) {
    const headingRad = headingOf(values, place);
    graph.add('move', 'output.setVelocity', {
      vel: polar(graph, 'velocity', headingRad, values.speedOfStep(speed)),
    });
    return headingRad;
  }
  const [pxPerSec = 0] = speed.keys[0][1];
  const speeds = rangeOf(pxPerSec * speed.factor[0], pxPerSec * speed.factor[1]);
  const { velocity, headingRad } = launchAt(values, place, speeds);
  if (speeds.some(Boolean)) graph.add('launch', 'output.initVelocity', { vel: velocity });
  return headingRad;
}

function accelerate(values: Values, place: Birthplace, motion: Motion & { kind: 'acceleration' }): Amount {
  const { graph } = values;
  const { acceleration, maxSpeed, startSpeed } = motion;
  const { velocity, headingRad } = launchAt(values, place, startSpeed);
  let vel = velocity;
  if (acceleration.some(Boolean)) {
    // Pixi moves by the mean of a frame's two velocities, and a step by the second. This gives the same arc.
    const halfStep = acceleration.map((part) => part / (2 * DEFAULT_STEP_RATE));
    vel = Array.isArray(velocity)
      ? halfStep.map((part, axis) => Number(velocity[axis]) - part)
      : graph.add('lessHalfAStep', 'math.sub', { a: velocity, b: halfStep });
    graph.add('pull', 'output.addForce', {
      force: graph.add('gravity', 'field.gravity', { g: acceleration }),
    });
  }
  graph.add('launch', 'output.initVelocity', { vel });
  if (maxSpeed > 0) graph.add('speedLimit', 'output.limitSpeed', { speed: maxSpeed });
  return headingRad;
}

const pathSource = (formula: string): string =>
  [
    '// Strays by y from a straight line, x pixels along it.',
    'in start: vec2;',
    'in heading = 0;',
    'in speed = 0;',
    'in travelled = 0;',
    '',
    'out x = travelled + speed * deltaTime;',
    `let y = ${formula};`,
    'out place = start + rotate(vec2(x, y), heading);',
  ].join('\n');

function formulaOf({ say }: Values, written: string): string {
  try {
    return translateFormula(written, say);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    say(`The path ${quote(written)} cannot be read: ${error.message}. Particles go straight on.`);
    return '0';
  }
}

function followPath(values: Values, place: Birthplace, motion: Motion & { kind: 'path' }): Amount {
  const { graph } = values;
  const heading = headingOf(values, place);
  const emitter = graph.add('emitter', 'input.emitterPosition');
  const born = place.offset ? graph.add('birthplace', 'math.add', { a: emitter, b: place.offset }) : emitter;
  const start = keptFromBirth(graph, 'start', 'vec2', born);
  const travelled = keptFromBirth(graph, 'travelled', 'f32');
  const path = graph.add(
    'path',
    'math.expression',
    { start, heading, speed: values.number('speed', motion.speed), travelled },
    { source: pathSource(formulaOf(values, motion.formula)) },
  );
  graph.add('travel', 'output.updateAttribute', { value: portOf(path, 'x') }, { name: 'travelled' });
  graph.add('move', 'output.writePosition', { pos: portOf(path, 'place') });
  return heading;
}

/** Gives the heading at birth. */
function move(values: Values, place: Birthplace): Amount {
  const { motion } = values.config;
  switch (motion?.kind) {
    case undefined:
      return headingOf(values, place);
    case 'speed':
      return moveAtSpeed(values, place, untilStalled(values, motion.speed));
    case 'acceleration':
      return accelerate(values, place, motion);
    case 'path':
      return followPath(values, place, motion);
  }
}

function turn(values: Values, headingRad: Amount): void {
  const { graph, config } = values;
  const {
    motion,
    facingDeg,
    spin: { degPerSec, degPerSec2 } = { degPerSec: [0, 0], degPerSec2: 0 },
  } = config;
  const spins = degPerSec.some(Boolean) || degPerSec2 !== 0;
  if (motion?.kind === 'acceleration' && motion.aligns) {
    graph.add('align', 'output.alignToVelocity', { stretch: 0 });
    if (spins) values.say('The rotation speed is left out: particles face where they go, as in version 5.');
    return;
  }
  const rot = facingDeg === undefined ? headingRad : facingDeg * RAD_PER_DEG;
  if (rot !== 0) graph.add('face', 'output.initRotation', { rot });
  if (!spins) return;
  const gain = product(graph, 'spinGain', graph.add('age', 'input.age'), degPerSec2 * RAD_PER_DEG);
  const rate = sum(graph, 'spinRateNow', values.drawn('spinRate', degPerSec, RAD_PER_DEG), gain);
  graph.add('turn', 'output.writeRotation', { rot: graph.add('spin', 'gen.spin', { rate }) });
}

/** In Pixi one angle says both where a particle goes and how it is turned. */
export function writeMotion(values: Values, place: Birthplace): void {
  turn(values, move(values, place));
}
