import { expect, test } from 'vitest';
import { onEachBackend } from '../support/backends';
import { force, from, node, system } from '../support/effects';

onEachBackend(({ run }) => {
  test('a bypassed multiplier hands its force on, and a bypassed field gives none', async () => {
    const { wind, windSum } = force('wind', 'field.directional', { strength: 500 });
    const { vx, vy } = await run(
      system({
        pull: node('field.gravity', { g: [0, 120] }),
        triple: { ...node('math.mul', { a: 3, b: from('pull.force') }), bypass: true },
        push: node('output.addForce', { force: from('triple.out') }),
        wind: { ...wind, bypass: true },
        windSum,
      }),
      30,
    );
    expect(vx[0]).toBe(0);
    expect(vy[0]).toBeCloseTo(120 * 0.5, 3);
  });
});
