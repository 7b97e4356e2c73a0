import type { Expr } from '../ir/expr';
import { curlNoise } from '../ir/noise';
import { direction, div, length, less, max, mul, perpendicular, saturate, select, sub } from '../ir/ops';
import { defineNode } from './definition';
import { gives, point, scalar } from './ports';
import { positionIn, SPACE_OPTION } from './space';

/** Closer than this, the direction from a centre fades to nothing instead of being undefined. */
const NEAREST_PX = 0.001;

const outputs = { force: gives('vec2', 'Wire it into Add force.') };
const options = { space: SPACE_OPTION };
const centerPort = point([0, 0], 'The centre.', { unit: 'px' });

function awayFrom(center: Expr, space: string): { outward: Expr; distancePx: Expr } {
  const offset = sub(positionIn(space), center);
  const distancePx = max(length(offset), NEAREST_PX);
  return { outward: div(offset, distancePx), distancePx };
}

export const FIELD_NODES = [
  defineNode({
    kind: 'field.gravity',
    title: 'Gravity',
    help: 'Makes all particles fall alike.',
    inputs: { g: point([0, 300], 'The acceleration; y points down.', { unit: 'px/s²' }) },
    outputs,
    build: ({ g }) => ({ force: g }),
  }),
  defineNode({
    kind: 'field.directional',
    title: 'Wind',
    help: 'Pushes in one direction.',
    inputs: {
      strength: scalar(100, 'How hard it pushes.', { unit: 'px/s²' }),
      angle: scalar(0, 'Clockwise from pointing right.', { unit: 'rad' }),
    },
    outputs,
    build: ({ strength, angle }) => ({ force: mul(direction(angle), strength) }),
  }),
  defineNode({
    kind: 'field.drag',
    title: 'Air drag',
    help: 'The resistance of air.',
    inputs: { coefficient: scalar(1, 'At 1, speed falls to 37% in a second.', { unit: '1/s', min: 0 }) },
    outputs: { drag: gives('f32', 'Wire it into Apply drag.') },
    build: ({ coefficient }) => ({ drag: coefficient }),
  }),
  defineNode({
    kind: 'field.radial',
    title: 'Radial',
    help: 'Pushes away from a centre, equally at any distance.',
    inputs: { center: centerPort, strength: scalar(0, 'Below zero it pulls in.', { unit: 'px/s²' }) },
    options,
    outputs,
    build: ({ center, strength }, context) => ({
      force: mul(awayFrom(center, context.options.space).outward, strength),
    }),
  }),
  defineNode({
    kind: 'field.vortex',
    title: 'Vortex',
    help: 'Swirls around a centre, fading out toward its radius.',
    inputs: {
      center: centerPort,
      strength: scalar(300, 'The push around the centre, clockwise.', { unit: 'px/s²' }),
      pull: scalar(0, 'The pull toward the centre.', { unit: 'px/s²' }),
      radius: scalar(240, 'How far it reaches. At 0 it never fades.', { unit: 'px', min: 0 }),
    },
    options,
    outputs,
    build: ({ center, strength, pull, radius }, context) => {
      const { outward, distancePx } = awayFrom(center, context.options.space);
      const fadePerPx = select(less(0, radius), div(1, radius), 0);
      const weight = saturate(sub(1, mul(distancePx, fadePerPx)));
      return { force: mul(sub(mul(perpendicular(outward), strength), mul(outward, pull)), weight) };
    },
  }),
  defineNode({
    kind: 'field.turbulence',
    title: 'Turbulence',
    help: 'Eddies that change smoothly and never bunch particles up.',
    inputs: {
      strength: scalar(200, 'The typical push.', { unit: 'px/s²' }),
      scale: scalar(120, 'The size of an eddy.', { unit: 'px', min: 1 }),
      speed: scalar(1, 'How often the eddies are renewed. At 0 they stand still.', { unit: '1/s', min: 0 }),
    },
    options,
    outputs,
    build: ({ strength, scale, speed }, context) => {
      const place = mul(positionIn(context.options.space), div(1, max(scale, 1)));
      return { force: mul(curlNoise(place, speed, context.salt()), strength) };
    },
  }),
];
