import { Depends, type Expr, symbol, tweakableLiteral } from '../ir/expr';
import { add, div, length, max, mul, normalize, sub } from '../ir/ops';
import { type BuildContext, defineNode, type Neighbours } from './definition';
import { FORCE_OUTPUT, gives, scalar } from './ports';

const RADIUS_PX = 48;
const SPACING_PX = 16;
const SMALLEST_PX = 1;

const reachPort = (sizePx: number, help: string): ReturnType<typeof scalar> =>
  scalar(sizePx, help, { unit: 'px', min: SMALLEST_PX });

/** One grid serves all particles, so its cells cannot differ between them. */
function within(
  context: BuildContext,
  port: string,
  given: Expr,
  fallbackPx: number,
): Neighbours & { readonly radius: Expr } {
  const varies = given.depends & Depends.particle;
  if (varies) {
    const cause = `"${port}" differs between particles, which a grid cannot follow, so it counts as ${fallbackPx}.`;
    context.warn('varying-radius', `${cause} Use a number, a knob or the time.`);
  }
  const radius = max(varies ? tweakableLiteral('f32', fallbackPx) : given, SMALLEST_PX);
  return { ...context.neighbours(radius), radius };
}

/** Toward the others, and about 1 at the edge of a crowd however dense it is. Alone, it is 0. */
const uphill = ({ gradient, count, radius }: ReturnType<typeof within>): Expr =>
  mul(gradient, div(radius, add(count, 1)));

export const NEIGHBOUR_NODES = [
  defineNode({
    kind: 'input.neighbours',
    title: 'Neighbours',
    help: 'The other particles of this system that are near, with the nearer counting for more.',
    keywords: ['density', 'crowd', 'nearby', 'neighbors', 'grid', 'fluid'],
    inputs: { radius: reachPort(RADIUS_PX, 'About how far it looks. It is the same for all particles.') },
    outputs: {
      density: gives('f32', 'How many would lie within the radius, if it were as crowded all over as here.'),
      gradient: gives('vec2', 'How much the density grows for each pixel. It points toward the crowd.'),
      velocity: gives('vec2', 'Their mean velocity, or zero with none near.'),
    },
    build: ({ radius }, context) => {
      const { count, gradient, velocity } = within(context, 'radius', radius, RADIUS_PX);
      return { density: count, gradient, velocity };
    },
  }),
  defineNode({
    kind: 'field.flock',
    title: 'Flock',
    help: 'Particles keep apart, fly as their neighbours do and stay together, as birds and fish do.',
    keywords: ['boids', 'swarm', 'school', 'separation', 'alignment', 'cohesion'],
    inputs: {
      radius: reachPort(RADIUS_PX, 'How far alignment and cohesion look.'),
      spacing: reachPort(SPACING_PX, 'How far separation looks.'),
      separation: scalar(200, 'The push away from the nearest.', { unit: 'px/s²' }),
      alignment: scalar(3, "How fast it takes on its neighbours' velocity.", { unit: '1/s', min: 0 }),
      cohesion: scalar(80, 'The pull toward the crowd.', { unit: 'px/s²' }),
      speed: scalar(140, 'The speed that it likes.', { unit: 'px/s', min: 0 }),
      drive: scalar(2, 'How fast it returns to that speed.', { unit: '1/s', min: 0 }),
    },
    outputs: {
      force: FORCE_OUTPUT,
      density: gives('f32', 'As Neighbours gives it for the radius, at no further cost.'),
      velocity: gives('vec2', "The neighbours' mean velocity."),
    },
    build: ({ radius, spacing, separation, alignment, cohesion, speed, drive }, context) => {
      const far = within(context, 'radius', radius, RADIUS_PX);
      const near = within(context, 'spacing', spacing, SPACING_PX);
      const own = symbol('velocity');
      const aligning = mul(sub(far.velocity, own), mul(alignment, div(far.count, add(far.count, 1))));
      const cruising = mul(normalize(own), mul(sub(speed, length(own)), drive));
      const gathering = sub(mul(uphill(far), cohesion), mul(uphill(near), separation));
      return { force: add(add(gathering, aligning), cruising), density: far.count, velocity: far.velocity };
    },
  }),
];
