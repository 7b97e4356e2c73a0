import { HOME } from '../compiler/layout';
import { read, symbol } from '../ir/expr';
import { add, mul, sub } from '../ir/ops';
import { defineNode, defineOutput } from './definition';
import { stiffnessPort } from './fields';
import { FORCE_OUTPUT, point } from './ports';
import { originOf, SPACE_OPTION } from './space';

export const HOME_NODES = [
  defineOutput({
    kind: 'output.initHome',
    title: 'Start home',
    help: 'Gives each particle a place of its own to return to. Without this, its home is where it was born.',
    keywords: ['rest position', 'target', 'anchor', 'formation', 'goal'],
    stage: 'spawn',
    count: 'at most one',
    inputs: { pos: point([0, 0], 'The offset from the emitter. Wire a shape into it.', { unit: 'px' }) },
    build: ({ pos }) => ({ homeOffset: pos }),
  }),
  defineOutput({
    kind: 'output.writeHome',
    title: 'Move home',
    help: "Puts a particle's home somewhere at the end of every step, for a formation that moves.",
    keywords: ['set target', 'animate formation', 'rest position'],
    stage: 'update',
    count: 'at most one',
    inputs: { pos: point([0, 0], 'Where its home is now.', { unit: 'px' }) },
    options: { space: SPACE_OPTION },
    build: ({ pos }, { options }) => ({ home: add(pos, originOf(options.space)) }),
  }),
  defineNode({
    kind: 'field.springHome',
    title: 'Spring to home',
    help: 'Pulls each particle toward its own home, harder the further away. Add drag to let it settle.',
    keywords: ['return', 'reform', 'formation', 'elastic', 'snap back'],
    inputs: { stiffness: stiffnessPort },
    outputs: { force: FORCE_OUTPUT },
    build: ({ stiffness }) => ({ force: mul(sub(read(HOME), symbol('position')), stiffness) }),
  }),
];
