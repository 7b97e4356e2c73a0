import { symbol } from '../ir/expr';
import { add, direction, div, less, max, mul, saturate, select, sub, turnBy, vec2, x, y } from '../ir/ops';
import { defineNode, defineOutput } from './definition';
import { gives, point, scalar } from './ports';
import { originOf, SPACE_OPTION } from './space';

/** Keeps a particle at the camera itself from being a division by zero. */
const NEAREST_PX = 0.001;

const angle = (help: string): ReturnType<typeof scalar> => scalar(0, help, { unit: 'rad' });

/** A third coordinate, which points into the screen, and a camera that shows it. */
export const DEPTH_NODES = [
  defineOutput({
    kind: 'output.initDepth',
    title: 'Start depth',
    help: 'How far into the screen a particle is born, and how fast it moves that way. Perspective shows it.',
    keywords: ['z', '3d', 'distance'],
    stage: 'spawn',
    count: 'at most one',
    inputs: {
      depth: scalar(0, 'Above zero it is behind the picture, and below zero in front.', { unit: 'px' }),
      speed: scalar(0, 'Below zero it comes toward you. Drag slows it.', { unit: 'px/s' }),
    },
    build: ({ depth, speed }) => ({ birthDepth: depth, birthDepthSpeed: speed }),
  }),
  defineOutput({
    kind: 'output.addDepthForce',
    title: 'Add depth force',
    help: 'Pushes particles into the screen in every step. Several add up.',
    keywords: ['z force', '3d', 'acceleration'],
    stage: 'update',
    count: 'any',
    inputs: { force: scalar(0, 'Below zero it pushes toward you.', { unit: 'px/s²' }) },
    build: ({ force }) => ({ depthForce: force }),
  }),
  defineOutput({
    kind: 'output.writeDepth',
    title: 'Set depth',
    help: 'Puts a particle at a depth in every step, as to wrap it round. Its speed is left alone.',
    keywords: ['set z', '3d', 'wrap'],
    stage: 'update',
    count: 'at most one',
    inputs: { depth: scalar(0, 'Its depth at the end of the step.', { unit: 'px' }) },
    build: ({ depth }) => ({ depth }),
  }),
  defineOutput({
    kind: 'output.perspective',
    title: 'Perspective',
    help: 'Draws particles through a camera: the deeper, the smaller and the nearer to the centre. It changes no motion. The scene is spun, turned, tilted and rolled, in that order.',
    keywords: ['camera', '3d', 'projection', 'parallax', 'tilt'],
    stage: 'look',
    count: 'at most one',
    inputs: {
      distance: scalar(800, 'From the camera to depth 0, where sizes are true.', { unit: 'px', min: 1 }),
      depth: scalar(0, "Adds to the particle's own depth while drawing.", { unit: 'px' }),
      spin: angle('Turns the scene clockwise in its own plane, as a wheel.'),
      turn: angle('Swings its right side away from you.'),
      tilt: angle('Leans its top away from you.'),
      roll: angle('Turns the picture clockwise.'),
      center: point([0, 0], 'What the camera looks at, and the scene turns around.', { unit: 'px' }),
      near: scalar(40, 'Nearer to the camera than this, a particle is hidden. It fades from twice as far.', {
        unit: 'px',
        min: 0,
      }),
    },
    options: { space: SPACE_OPTION },
    gizmos: [{ draw: 'point', at: 'center' }],
    build: ({ distance, depth, spin, turn, tilt, roll, center, near }, { options }) => {
      const pivot = add(center, originOf(options.space));
      const spun = turnBy(sub(symbol('position'), pivot), direction(spin));
      const turned = turnBy(vec2(x(spun), add(symbol('depth'), depth)), direction(turn));
      const tilted = turnBy(vec2(y(turned), y(spun)), direction(tilt));
      const flat = turnBy(vec2(x(turned), y(tilted)), direction(roll));
      const [awayPx, nearPx] = [add(distance, x(tilted)), max(near, NEAREST_PX)];
      const scale = div(distance, max(awayPx, nearPx));
      return {
        seenAt: add(pivot, mul(flat, scale)),
        seenScale: select(less(nearPx, awayPx), scale, 0),
        seenAlpha: saturate(sub(div(awayPx, nearPx), 1)),
      };
    },
  }),
  defineNode({
    kind: 'input.depth',
    title: 'Depth',
    help: 'How far into the screen the particle is.',
    keywords: ['z', '3d'],
    outputs: {
      depth: gives('f32', 'In pixels. It is 0 until a node gives it one.'),
      speed: gives('f32', 'How fast that grows, in pixels a second.'),
    },
    build: () => ({ depth: symbol('depth'), speed: symbol('depthSpeed') }),
  }),
  defineNode({
    kind: 'input.seen',
    title: 'As seen',
    help: 'Where and how large Perspective shows the particle: for fog, or to act on what lies under the pointer.',
    keywords: ['projected', 'screen position', '3d', 'fog'],
    outputs: {
      position: gives('vec2', 'Where it is drawn. Without Perspective, that is its position.'),
      scale: gives('f32', 'Above 1 in front of the centre, below 1 behind it, and 0 while it is hidden.'),
    },
    build: () => ({ position: symbol('seenAt'), scale: symbol('seenScale') }),
  }),
];
