import { type Expr, symbol } from '../ir/expr';
import { div, max, saturate } from '../ir/ops';
import type { ValueType } from '../document/values';
import { defineNode, type ValueNode } from './definition';
import { gives } from './ports';

export function normalizedAge(): Expr {
  return saturate(div(symbol('ageSec'), max(symbol('lifeSec'), 1e-6)));
}

function reading(name: string, title: string, type: ValueType, help: string, value: () => Expr): ValueNode {
  return defineNode({
    kind: `input.${name}`,
    title,
    help,
    outputs: { out: gives(type, help) },
    build: () => ({ out: value() }),
  });
}

export const INPUT_NODES = [
  reading('position', 'Position', 'vec2', 'Where the particle is in the world, in pixels.', () =>
    symbol('position'),
  ),
  reading('velocity', 'Velocity', 'vec2', 'How it moves, in pixels a second.', () => symbol('velocity')),
  reading('age', 'Age', 'f32', 'Seconds since its birth.', () => symbol('ageSec')),
  reading('ageNormalized', 'Age 0 to 1', 'f32', '0 at birth and 1 at the end of its life.', normalizedAge),
  reading('time', 'Time', 'f32', 'Seconds since the effect started.', () => symbol('timeSec')),
];
