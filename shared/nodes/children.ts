import { LIMITS } from '../document/limits';
import { add, clamp, floor, max, min, mul, round, sub } from '../ir/ops';
import { finiteOr } from '../ir/soundness';
import { defineNode, defineOutput } from './definition';
import { choice } from './options';
import { gives, scalar } from './ports';

const countPort = (help: string): ReturnType<typeof scalar> =>
  scalar(8, help, { min: 0, max: LIMITS.childrenPerEvent, whole: true });
const inheritPort = scalar(0, "The share of the parent's velocity that a child starts with.");

/** Nodes for a system whose emitter has a `parent`. */
export const CHILD_NODES = [
  defineOutput({
    kind: 'output.deathBurst',
    title: 'Burst from parent',
    help: 'In a child system: how many are born when a particle of the parent dies, is born or hits a solid. Without it, each death gives one.',
    keywords: ['subemitter', 'sub emitter', 'child', 'explode', 'on death', 'event', 'trigger'],
    stage: 'spawn',
    count: 'at most one',
    inputs: {
      countMin: countPort('The fewest children of one event.'),
      countMax: countPort('The most.'),
      inheritVelocity: inheritPort,
      minImpact: scalar(20, 'A collision counts only above this speed into the surface.', {
        unit: 'px/s',
        min: 0,
      }),
    },
    options: { on: choice(['death', 'birth', 'collision'], "The moment of the parent's that fires it.") },
    build: ({ countMin, countMax, inheritVelocity, minImpact }, context) => {
      const [fewest, most] = [round(min(countMin, countMax)), round(max(countMin, countMax))];
      const count = min(add(fewest, floor(mul(add(sub(most, fewest), 1), context.random()))), most);
      return {
        childCount: clamp(finiteOr(count, 0), 0, LIMITS.childrenPerEvent),
        minImpact,
        birthVelocity: mul(context.fromParent('velocity', 'vec2'), inheritVelocity),
        detail: { trigger: context.options.on },
      };
    },
  }),
  defineOutput({
    kind: 'output.parentTrail',
    title: 'Trail from parent',
    help: 'In a child system: each particle of the parent leaves children along its path, evenly in time.',
    keywords: ['child trail', 'sub emitter', 'follow', 'wake'],
    stage: 'spawn',
    count: 'at most one',
    inputs: {
      rate: scalar(30, 'Children a second, for each parent.', {
        unit: '1/s',
        min: 0,
        max: LIMITS.childrenPerEvent,
      }),
      inheritVelocity: inheritPort,
    },
    build: ({ rate, inheritVelocity }, context) => ({
      childCount: clamp(finiteOr(rate, 0), 1e-6, LIMITS.childrenPerEvent),
      birthVelocity: mul(context.fromParent('velocity', 'vec2'), inheritVelocity),
      detail: { trigger: 'path' },
    }),
  }),
  defineNode({
    kind: 'input.parent',
    title: 'Parent',
    help: 'In a child system: the parent particle as it was when this one was born.',
    keywords: ['inherit', 'source particle', 'sub emitter'],
    outputs: {
      position: gives('vec2', 'Where it was in the world.'),
      velocity: gives('vec2', 'How it moved, after any bounce.'),
      depth: gives('f32', 'How far into the screen it was.'),
      color: gives('color', 'Its colour, made opaque: a parent has often faded by the time it dies.'),
      alpha: gives('f32', 'How solid it was.'),
      size: gives('vec2', 'Its width and height as drawn, before any perspective.'),
      rotation: gives('f32', 'Its angle as drawn.'),
      age: gives('f32', 'Seconds since its birth.'),
    },
    build: (_, context) => ({
      position: context.fromParent('position', 'vec2'),
      velocity: context.fromParent('velocity', 'vec2'),
      depth: context.fromParent('depth', 'f32'),
      color: context.fromParent('color', 'color'),
      alpha: context.fromParent('alpha', 'f32'),
      size: context.fromParent('size', 'vec2'),
      rotation: context.fromParent('rotation', 'f32'),
      age: context.fromParent('age', 'f32'),
    }),
  }),
];
