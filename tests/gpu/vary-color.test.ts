import { expect, test } from 'vitest';
import { onEachBackend, spritesOf } from '../support/backends';
import { from, node, once, system, tint } from '../support/effects';
import { correlation, expectNear, mean, range, std } from '../support/numbers';

onEachBackend(({ play }) => {
  test('each channel of a varied colour is uniform around its own middle, whatever the others do', async () => {
    const [color, amount] = [
      [0.5, 0.25, 0.9, 0.6],
      [0.1, 0.2, 0.4, 0.3],
    ];
    const nodes = { vary: node('gen.varyColor', { color, amount }), ...tint(from('vary.out')) };
    const sprites = await spritesOf(await play(system(nodes, { emitter: once(4000) }), 1));
    const strays = range(4, (at) => sprites.map((sprite) => (sprite.color[at] - color[at]) / amount[at]));
    const fourSigmas = 4 / Math.sqrt(4000);
    strays.forEach((channel, at) => {
      expectNear([Math.min(...channel), Math.max(...channel)], [-1, 1], 0.005);
      expectNear([mean(channel), std(channel)], [0, Math.sqrt(1 / 3)], fourSigmas);
      for (const other of strays.slice(0, at)) {
        expect(Math.abs(correlation(channel, other))).toBeLessThan(fourSigmas);
      }
    });
  });
});
