import { HOME } from '../compiler/layout';
import { type Expr, read, symbol } from '../ir/expr';
import { div, max, saturate, toF32 } from '../ir/ops';
import type { ValueType } from '../document/values';
import { defineNode, type None, type OutputSpec, type ValueNodeOf } from './definition';
import { gives } from './ports';

export function normalizedAge(): Expr {
  return saturate(div(symbol('ageSec'), max(symbol('lifeSec'), 1e-6)));
}

interface Reading<Name extends string, Type extends ValueType> {
  readonly name: string;
  readonly value: () => Expr;
  readonly node: ValueNodeOf<`input.${Name}`, None, { out: OutputSpec<Type> }>;
}

/** Other words for each, by its name. */
const KEYWORDS: Readonly<Record<string, readonly string[]>> = {
  position: ['location', 'place', 'coordinates'],
  velocity: ['speed', 'motion', 'direction'],
  home: ['rest position', 'birthplace', 'target'],
  age: ['seconds alive', 'elapsed'],
  ageNormalized: ['progress', 'normalized age', 'life fraction', 'over lifetime'],
  life: ['total lifetime', 'duration'],
  mass: ['weight'],
  impactSpeed: ['collision', 'hit', 'bounce'],
  spawnIndex: ['id', 'particle number', 'order'],
  spawnCount: ['burst size', 'total', 'amount'],
  emitterPosition: ['origin', 'source location'],
  emitterVelocity: ['source speed', 'movement'],
  deltaTime: ['dt', 'delta time', 'timestep', 'frame time'],
  time: ['clock', 'elapsed', 'seconds'],
};

function reading<const Name extends string, const Type extends ValueType>(
  name: Name,
  title: string,
  type: Type,
  help: string,
  value: () => Expr,
): Reading<Name, Type> {
  const node = defineNode({
    kind: `input.${name}`,
    title,
    help,
    keywords: KEYWORDS[name],
    outputs: { out: gives(type, help) },
    build: () => ({ out: value() }),
  });
  return { name, value, node };
}

/** Each is a node, and a name in expressions. */
export const READINGS = [
  reading('position', 'Position', 'vec2', 'Where the particle is in the world, in pixels.', () =>
    symbol('position'),
  ),
  reading('velocity', 'Velocity', 'vec2', 'How it moves, in pixels a second.', () => symbol('velocity')),
  reading(
    'home',
    'Home',
    'vec2',
    'Its own place in the world: what Start home gave it, or where it was born.',
    () => read(HOME),
  ),
  reading('age', 'Age', 'f32', 'Seconds since its birth.', () => symbol('ageSec')),
  reading('ageNormalized', 'Age 0 to 1', 'f32', '0 at birth and 1 at the end of its life.', normalizedAge),
  reading('life', 'Life span', 'f32', 'The age at which it will die, in seconds.', () => symbol('lifeSec')),
  reading('mass', 'Own mass', 'f32', 'What Mass gave it at birth, or 1.', () => symbol('mass')),
  reading(
    'impactSpeed',
    'Impact speed',
    'f32',
    'How fast it struck a solid in the last step, or 0. Resting on one is no impact.',
    () => symbol('impactSpeed'),
  ),
  reading(
    'spawnIndex',
    'Spawn index',
    'f32',
    'Its place in its burst, from 0. In a flow it counts on and on.',
    () => toF32(symbol('spawnIndex')),
  ),
  reading('spawnCount', 'Spawn count', 'f32', 'How many were born in its burst, or 1 in a flow.', () =>
    toF32(symbol('spawnCount')),
  ),
  reading('emitterPosition', 'Emitter position', 'vec2', 'Where the emitter is in the world.', () =>
    symbol('emitter'),
  ),
  reading(
    'emitterVelocity',
    'Emitter velocity',
    'vec2',
    'How the emitter moves, in pixels a second. A jump does not count.',
    () => symbol('emitterVelocity'),
  ),
  reading('deltaTime', 'Step length', 'f32', 'Seconds that the particle lives in this step.', () =>
    symbol('stepSec'),
  ),
  reading('time', 'Time', 'f32', 'Seconds since the effect started.', () => symbol('timeSec')),
];

export const INPUT_NODES = READINGS.map(({ node }) => node);
