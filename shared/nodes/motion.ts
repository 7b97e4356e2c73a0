import { symbol } from '../ir/expr';
import { abs, add, and, less, mul, not, sub, x, y } from '../ir/ops';
import { defineOutput } from './definition';
import { choice } from './options';
import { point, scalar } from './ports';
import { originOf, positionIn, SPACE_OPTION } from './space';

/** Outputs that shape motion by other means than a force. */
export const MOTION_NODES = [
  defineOutput({
    kind: 'output.initMass',
    title: 'Mass',
    help: 'How hard a particle is to push. Gravity and attractors pull all masses alike.',
    keywords: ['weight', 'inertia', 'heavy'],
    stage: 'spawn',
    count: 'at most one',
    inputs: { mass: scalar(1, 'Forces are divided by it.', { min: 0.001 }) },
    build: ({ mass }) => ({ mass }),
  }),
  defineOutput({
    kind: 'output.inheritVelocity',
    title: "Inherit emitter's velocity",
    help: "Adds the emitter's own motion to a particle at birth.",
    keywords: ['momentum', 'follow emitter', 'carry'],
    stage: 'spawn',
    count: 'at most one',
    inputs: { share: scalar(1, 'At 1, it starts off as fast as the emitter.') },
    build: ({ share }) => ({ birthVelocity: mul(symbol('emitterVelocity'), share) }),
  }),
  defineOutput({
    kind: 'output.limitSpeed',
    title: 'Speed limit',
    help: 'Caps the speed, after forces and drag, and keeps the direction.',
    keywords: ['terminal velocity', 'max speed', 'clamp velocity', 'cap'],
    stage: 'update',
    count: 'at most one',
    inputs: { speed: scalar(300, 'The fastest that a particle may move.', { unit: 'px/s', min: 0 }) },
    build: ({ speed }) => ({ speedLimit: speed }),
  }),
  defineOutput({
    kind: 'output.setVelocity',
    title: 'Set velocity',
    help: 'Replaces the velocity at the start of every step. Forces, drag and solids then act on it.',
    keywords: ['velocity over lifetime', 'override speed', 'steer'],
    stage: 'update',
    count: 'at most one',
    inputs: { vel: point([0, -100], 'The velocity.', { unit: 'px/s' }) },
    gizmos: [{ draw: 'arrow', vector: 'vel' }],
    build: ({ vel }) => ({ velocity: vel }),
  }),
  defineOutput({
    kind: 'output.writePosition',
    title: 'Set position',
    help: 'Puts a particle somewhere in every step, for a path of your own. Its velocity is left alone.',
    keywords: ['teleport', 'move', 'place', 'pin', 'wrap'],
    stage: 'update',
    count: 'at most one',
    inputs: { pos: point([0, 0], 'Where it is at the end of the step.', { unit: 'px' }) },
    options: { space: SPACE_OPTION },
    gizmos: [{ draw: 'point', at: 'pos' }],
    build: ({ pos }, { options }) => ({ position: add(pos, originOf(options.space)) }),
  }),
  defineOutput({
    kind: 'output.killRegion',
    title: 'Kill by region',
    help: 'Ends a particle that leaves a rectangle, or enters it.',
    keywords: ['bounds', 'kill zone', 'kill box', 'destroy', 'cull'],
    stage: 'update',
    count: 'any',
    inputs: {
      min: point([-400, -300], 'One corner.', { unit: 'px' }),
      max: point([400, 300], 'The opposite corner.', { unit: 'px' }),
    },
    options: { kills: choice(['outside', 'inside'], 'Where particles die.'), space: SPACE_OPTION },
    gizmos: [{ draw: 'corners', min: 'min', max: 'max', hatch: { option: 'kills', outsideIf: 'outside' } }],
    build: ({ min, max }, { options }) => {
      const offset = abs(sub(positionIn(options.space), mul(add(min, max), 0.5)));
      const half = mul(abs(sub(max, min)), 0.5);
      const isInside = and(not(less(x(half), x(offset))), not(less(y(half), y(offset))));
      return { kill: options.kills === 'inside' ? isInside : not(isInside) };
    },
  }),
];
