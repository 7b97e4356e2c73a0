import { expect, test } from 'vitest';
import { compiledOf } from '../../support/compiled';
import { from, life, node, once, system } from '../../support/effects';
import { expectNear, range } from '../../support/numbers';
import { newCpuRuntime } from '../support/cpu-runtime';

const STAGES = [
  ['called for each particle', 7, /spawnOne.*updateOne.*catchUpOne/s],
  ['cut into parts', 28, /spawnPart2.*updatePart2.*catchUpPart2/s],
];

test.each(STAGES)(
  'a stage that is %s moves the living, and counts each death once',
  async (_, count, shape) => {
    const total = 44 * count;
    // Each link adds 1, and is a line of its own since the next reads it twice.
    const links = range(count, (link) => {
      const lines = range(44, (at) => `let v${at + 1} = max(v${at}, v${at} + one);`);
      const source = `in v0 = 0; in one = 1; ${lines.join('\n')} out sum = v44;`;
      const v0 = from(link === 0 ? 'nth.out' : `link${link - 1}.sum`);
      return [`link${link}`, node('math.expression', { v0 }, { source })];
    });
    const source = `in sum = 0; out vel = vec2(sum, 0); out life = (sum - ${total}) / 10;`;
    const nodes = {
      nth: node('input.spawnIndex'),
      ...Object.fromEntries(links),
      pace: node('math.expression', { sum: from(`link${count - 1}.sum`) }, { source }),
      drive: node('output.setVelocity', { vel: from('pace.vel') }),
      ...life(from('pace.life')),
    };
    const compiled = compiledOf(system(nodes, { emitter: once(40) }));
    expect(compiled.program.systems[0].js).toMatch(shape);
    const runtime = await newCpuRuntime();
    const instance = (await runtime.load(compiled)).play();
    for (let step = 0; step < 15; step++) instance.update(1 / 60);

    // Those with lives of 0, 0.1 and 0.2 s are dead, and too few to have been compacted away.
    expect((await instance.readCounts()).alive).toBe(37);
    const [{ pool, inputs }] = instance.picture().layers;
    const { sprites, layout } = pool.batch(inputs);
    const { word } = layout.fields.find(({ key }) => key === 'center');
    expectNear(
      range(37, (at) => sprites[at * layout.strideWords + word]),
      range(37, (at) => (total + 3 + at) / 4),
      1e-3,
    );
  },
);
