import { type Expr, symbol } from '../ir/expr';
import { curlNoise } from '../ir/noise';
import {
  add,
  direction,
  div,
  dot,
  length,
  less,
  max,
  mul,
  normalize,
  perpendicular,
  pow,
  saturate,
  select,
  sqrt,
  sub,
} from '../ir/ops';
import { defineNode } from './definition';
import { FORCE_OUTPUT, gives, point, scalar } from './ports';
import { positionIn, SPACE_OPTION, velocityOf } from './space';

/** Closer than this, the direction from a centre fades to nothing instead of being undefined. */
export const NEAREST_PX = 0.001;

/** An attractor's strength is its pull at this distance. */
const REFERENCE_PX = 100;

export const stiffnessPort = scalar(10, 'The pull for each pixel of distance.', { unit: '1/s²', min: 0 });
const outputs = { force: FORCE_OUTPUT };
const options = { space: SPACE_OPTION };
const centerPort = point([0, 0], 'The centre.', { unit: 'px' });

export function awayFrom(center: Expr, space: string): { outward: Expr; distancePx: Expr } {
  const offset = sub(positionIn(space), center);
  const distancePx = max(length(offset), NEAREST_PX);
  return { outward: div(offset, distancePx), distancePx };
}

export const FIELD_NODES = [
  defineNode({
    kind: 'field.gravity',
    title: 'Gravity',
    help: 'Makes all particles fall alike, whatever their mass.',
    keywords: ['fall', 'weight', 'buoyancy', 'rise', 'acceleration'],
    inputs: { g: point([0, 300], 'The acceleration; y points down.', { unit: 'px/s²' }) },
    outputs,
    gizmos: [{ draw: 'arrow', vector: 'g' }],
    build: ({ g }) => ({ force: mul(g, symbol('mass')) }),
  }),
  defineNode({
    kind: 'field.directional',
    title: 'Wind',
    help: 'Pushes in one direction.',
    keywords: ['breeze', 'constant force', 'gust', 'push', 'drift'],
    inputs: {
      strength: scalar(100, 'How hard it pushes.', { unit: 'px/s²' }),
      angle: scalar(0, 'Clockwise from pointing right.', { unit: 'rad' }),
    },
    outputs,
    gizmos: [{ draw: 'push', angle: 'angle', strength: 'strength' }],
    build: ({ strength, angle }) => ({ force: mul(direction(angle), strength) }),
  }),
  defineNode({
    kind: 'field.drag',
    title: 'Air drag',
    help: 'The resistance of air.',
    keywords: ['friction', 'damping', 'resistance', 'slow down', 'brake'],
    inputs: { coefficient: scalar(1, 'At 1, speed falls to 37% in a second.', { unit: '1/s', min: 0 }) },
    outputs: { drag: gives('f32', 'Wire it into Apply drag.') },
    build: ({ coefficient }) => ({ drag: coefficient }),
  }),
  defineNode({
    kind: 'field.radial',
    title: 'Radial',
    help: 'Pushes away from a centre, equally at any distance.',
    keywords: ['repel', 'explode', 'blast', 'push away', 'pull in'],
    inputs: { center: centerPort, strength: scalar(0, 'Below zero it pulls in.', { unit: 'px/s²' }) },
    options,
    outputs,
    gizmos: [{ draw: 'point', at: 'center' }],
    build: ({ center, strength }, context) => ({
      force: mul(awayFrom(center, context.options.space).outward, strength),
    }),
  }),
  defineNode({
    kind: 'field.vortex',
    title: 'Vortex',
    help: 'Swirls around a centre, fading out toward its radius.',
    keywords: ['swirl', 'tornado', 'whirlpool', 'orbit', 'spiral', 'twist'],
    inputs: {
      center: centerPort,
      strength: scalar(300, 'The push around the centre, clockwise.', { unit: 'px/s²' }),
      pull: scalar(0, 'The pull toward the centre.', { unit: 'px/s²' }),
      radius: scalar(240, 'How far it reaches. At 0 it never fades.', { unit: 'px', min: 0 }),
    },
    options,
    outputs,
    gizmos: [{ draw: 'circle', radius: 'radius', center: 'center' }],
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
    keywords: ['curl', 'curl noise', 'wander', 'chaos', 'eddies', 'wiggle'],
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
  defineNode({
    kind: 'field.spring',
    title: 'Spring to point',
    help: 'Pulls toward a centre, harder the further away. Add drag to let it settle.',
    keywords: ['elastic', 'tether', 'home', 'return', 'pull'],
    inputs: { center: centerPort, stiffness: stiffnessPort },
    options,
    outputs,
    gizmos: [{ draw: 'point', at: 'center' }],
    build: ({ center, stiffness }, context) => ({
      force: mul(sub(center, positionIn(context.options.space)), stiffness),
    }),
  }),
  defineNode({
    kind: 'field.springToLine',
    title: 'Spring to line',
    help: 'Pulls straight toward a line without end, and leaves motion along it alone.',
    keywords: ['column', 'beam', 'funnel', 'axis', 'elastic'],
    inputs: {
      point: point([0, 0], 'Any point on the line.', { unit: 'px' }),
      direction: point([0, -1], 'The way that the line runs.'),
      stiffness: stiffnessPort,
    },
    options,
    outputs,
    gizmos: [{ draw: 'line', through: 'point', direction: 'direction' }],
    build: (inputs, context) => {
      const across = perpendicular(normalize(inputs.direction));
      const distancePx = dot(sub(inputs.point, positionIn(context.options.space)), across);
      return { force: mul(across, mul(distancePx, inputs.stiffness)) };
    },
  }),
  defineNode({
    kind: 'field.attractor',
    title: 'Attractor',
    help: 'Pulls as a planet does: four times as hard at half the distance, and all masses alike.',
    keywords: ['magnet', 'black hole', 'gravity well', 'point gravity', 'suck', 'orbit'],
    inputs: {
      center: centerPort,
      strength: scalar(400, 'The pull at 100 px, softening aside. Below zero it repels.', { unit: 'px/s²' }),
      softening: scalar(
        20,
        'Within about this distance the pull fades, instead of flinging particles away.',
        {
          unit: 'px',
          min: 0,
        },
      ),
    },
    options,
    outputs,
    gizmos: [{ draw: 'circle', radius: 'softening', center: 'center' }],
    build: ({ center, strength, softening }, context) => {
      const offset = sub(center, positionIn(context.options.space));
      const squared = max(add(dot(offset, offset), mul(softening, softening)), NEAREST_PX ** 2);
      const pull = div(mul(strength, REFERENCE_PX ** 2), mul(squared, sqrt(squared)));
      return { force: mul(offset, mul(pull, symbol('mass'))) };
    },
  }),
  defineNode({
    kind: 'field.obstacle',
    title: 'Obstacle',
    help: 'A soft body: particles pile up before it, part around it and curl in behind.',
    keywords: ['avoid', 'deflect', 'repel', 'wake', 'flow around'],
    inputs: {
      center: centerPort,
      velocity: point([0, 0], 'How it moves, for "carry". This does not move the centre.', { unit: 'px/s' }),
      radius: scalar(140, 'How far it reaches.', { unit: 'px', min: 0 }),
      strength: scalar(2400, 'The push outward at its centre.', { unit: 'px/s²' }),
      softness: scalar(0.5, 'At 0 the push stays near the centre; at 1 it reaches the rim.', {
        min: 0,
        max: 1,
      }),
      swirl: scalar(0, 'The push around it, clockwise.', { unit: 'px/s²' }),
      carry: scalar(0, 'How fast particles take on its velocity.', { unit: '1/s', min: 0 }),
    },
    options,
    outputs,
    gizmos: [
      { draw: 'arrow', vector: 'velocity', from: 'center' },
      { draw: 'circle', radius: 'radius', center: 'center' },
    ],
    build: ({ center, velocity, radius, strength, softness, swirl, carry }, { options: { space } }) => {
      const { outward, distancePx } = awayFrom(center, space);
      const depth = sub(1, div(distancePx, max(radius, NEAREST_PX)));
      const weight = select(less(0, depth), pow(max(depth, 1e-12), sub(3, mul(saturate(softness), 2.5))), 0);
      const carried = mul(sub(add(velocity, velocityOf(space)), symbol('velocity')), carry);
      return {
        force: mul(add(add(mul(outward, strength), mul(perpendicular(outward), swirl)), carried), weight),
      };
    },
  }),
];
