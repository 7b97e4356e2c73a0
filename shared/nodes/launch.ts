import { direction, mix, mul, sub, turnBy } from '../ir/ops';
import { defineNode } from './definition';
import { DISTRIBUTION_OPTION, drawShare } from './distribution';
import { gives, point, scalar } from './ports';
import { heading, TURN } from './shape-parts';

export const LAUNCH_NODES = [
  defineNode({
    kind: 'gen.cone',
    title: 'Cone',
    help: 'A velocity for each particle, within an angle around a direction. Wire it into Start velocity.',
    keywords: ['launch', 'spray', 'jet', 'spread', 'fountain', 'initial speed', 'shoot'],
    inputs: {
      direction: point([0, -1], `The middle of the cone, such as a shape's "dir". Its length plays no part.`),
      spread: scalar(Math.PI / 6, 'The angle from one side of the cone to the other.', {
        unit: 'rad',
        min: 0,
        max: TURN,
      }),
      speedMin: scalar(100, 'The lowest speed.', { unit: 'px/s' }),
      speedMax: scalar(200, 'The highest speed.', { unit: 'px/s' }),
    },
    options: { distribution: DISTRIBUTION_OPTION },
    outputs: {
      out: gives('vec2', 'The velocity. Its angle follows the distribution; its speed is uniform.'),
    },
    gizmos: [{ draw: 'cone', direction: 'direction', spread: 'spread', speeds: ['speedMin', 'speedMax'] }],
    build: ({ direction: middle, spread, speedMin, speedMax }, { options, random }) => {
      const turn = direction(mul(sub(drawShare(options.distribution, random), 0.5), spread));
      return { out: mul(turnBy(turn, heading(middle)), mix(speedMin, speedMax, random())) };
    },
  }),
];
