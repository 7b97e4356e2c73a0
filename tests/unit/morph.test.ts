import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useAllExtensions } from '#shared/engine/all-extensions';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { mixGradients } from '#shared/engine/morph/blend-values';
import { pairSystems } from '#shared/engine/morph/pairing';
import { gradientColor, stopsOf } from '#shared/ramps/gradient';
import { createRuntime } from '#shared/runtime/index';
import { isMorphing, morph } from '#shared/runtime/morph/index';
import { gameFolder, samplesOf } from '../support/doc-samples';
import { EXAMPLE_FILES, SAMPLE_EXAMPLES } from '../support/examples';
import { expectNear } from '../support/numbers';
import { exportForRuntime, importPack } from '../support/runtime-pack';

test('systems pair by id, and the others in order', () => {
  const named = (ids) => [...ids].map((id) => ({ id }));
  expect(pairSystems(named('abc'), named('xayz'))).toEqual([1, 0, 2, undefined]);
  expect(pairSystems(named('abc'), named('c'))).toEqual([2]);
});

test('each stop of a palette moves to the place and the colour of its counterpart', () => {
  const from = [
    [0, '#ff0000'],
    [0.5, '#000000'],
  ];
  const to = [
    [1, '#00ff0000'],
    [0.5, [0, 0, 4, 1]],
  ];
  expect(mixGradients(from, to, 0.25)).toEqual([
    [0.125, [0.75, 0, 1, 1]],
    [0.625, [0, 0.25, 0, 0.75]],
  ]);
});

test('palettes with different numbers of stops mix at every place, and keep their hard edges', () => {
  const edged = [
    [0, '#ff0000'],
    [0.5, '#ff0000'],
    [0.5, '#00ff00'],
  ];
  const stops = stopsOf(mixGradients(edged, ['#000000', '#0000ff'], 0.5));
  expectNear(gradientColor(stops, 0.49), [0.5, 0, 0.245, 1], 1e-9);
  expectNear(gradientColor(stops, 0.51), [0, 0.5, 0.255, 1], 1e-9);
});

test('from a pack, eight examples turn into one another with no change of picture, and the manual runs', async () => {
  const game = gameFolder({ 'game.ts': samplesOf('docs/runtime/morph.md').join('\n') });
  const pack = { effects: EXAMPLE_FILES.map((file) => ({ file })) };
  await exportForRuntime(join(game.folder, 'fx'), pack, { name: 'starter' });
  const { effects } = await importPack(join(game.folder, 'fx/runtime/starter.js'));
  const runtime = await createRuntime({ backend: 'cpu', painter: new SoftwarePainter() });
  onTestFinished(() => (runtime.destroy(), useAllExtensions()));
  const loaded = await Promise.all(SAMPLE_EXAMPLES.map((name) => runtime.load(effects[name])));
  const target = runtime.createTarget(32, 32);
  const instance = loaded[0].play({ seed: 1, prewarm: 1 });
  const picture = () => (
    instance.draw(target, { scale: 0.05, background: [0.2, 0.2, 0.3, 1] }),
    target.read()
  );

  // Rounds of the examples by leaps of 1, 2, 3 and 5 give 28 pairs. Every other morph starts within the last.
  let [at, turns] = [0, 0];
  for (const leap of [1, 2, 3, 5].flatMap((each) => Array(7).fill(each))) {
    const before = await picture();
    at = (at + leap) % loaded.length;
    morph(instance, loaded[at], { seconds: 0.15 });
    expectNear(await picture(), before, 1e-3);
    runtime.update(0.1);
    if (turns++ % 2 === 0) continue;
    runtime.update(0.1);
    expect(isMorphing(instance)).toBe(false);
  }

  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await game.run('game.ts');
  expect(log.mock.calls).toEqual([['snow']]);
});
