import { bornAt, flow, from, launch, node, randomLife, system, tint } from '../support/effects';

const BASE = {
  disc: node('shape.disc', { radius: 40 }),
  ...bornAt(from('disc.pos')),
  ...randomLife(1, 3),
  cone: node('gen.cone', { direction: from('disc.dir') }),
  ...launch(from('cone.out')),
  ramp: node('gen.gradientOverLife'),
  ...tint(from('ramp.out')),
  growth: node('gen.scaleOverLife'),
  scale: node('output.writeScale', { scale: from('growth.out') }),
};
const FIELDS = ['field.vortex', 'field.turbulence', 'field.attractor', 'field.radial', 'field.obstacle'];
const INPUTS = ['input.age', 'input.time', 'input.ageNormalized'];
const WEIGHTS = ['gen.curveOverLife', 'gen.flicker', 'gen.alphaOverLife', 'gen.noise'];

/** Ten nodes: a field whose strength swings at each particle's own rate, weighted, and summed with the others. */
function forceOf(index) {
  const pick = (kinds) => kinds[index % kinds.length];
  const of = (name, port = 'out') => from(`${name}${index}.${port}`);
  const nodes = {
    input: node(pick(INPUTS)),
    rate: node('gen.randomRange', { min: 1, max: 2 + index }),
    phase: node('math.mul', { a: of('input'), b: of('rate') }),
    wave: node('math.unary', { x: of('phase') }, { function: pick(['sin', 'cos', 'fract']) }),
    swing: node('math.mix', { a: 50, b: 100 + index, t: of('wave') }),
    field: node(pick(FIELDS), { strength: of('swing') }),
    weight: node(pick(WEIGHTS)),
    weighted: node('math.mul', { a: of('field', 'force'), b: of('weight') }),
    biased: node('math.add', { a: of('weighted'), b: [index, 0] }),
    sum: node('output.addForce', { force: of('biased') }),
  };
  return Object.entries(nodes).map(([name, each]) => [name + index, each]);
}

/** A system of so many nodes, a multiple of ten. They are of 27 kinds, and all lead to an output. */
export function largeSystem(nodeCount, id = 'main') {
  const forces = Array.from({ length: nodeCount / 10 - 1 }, (_, index) => forceOf(index));
  return system({ ...BASE, ...Object.fromEntries(forces.flat()) }, { id, emitter: flow(100) });
}
