import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { isMorphing, morph } from '#shared/runtime/morph/index';
import { gameFolder } from '../../support/game-folder';
import { samplesOf } from '../../support/manual';
import { EXAMPLE_FILES, exampleFile, SAMPLE_EXAMPLES } from '../../support/examples';
import { expectNear } from '../../support/numbers';
import { exportForRuntime, importPack } from '../../support/runtime-pack';
import { newCpuRuntime } from '../support/cpu-runtime';

/** A game's folder, with the manual's sample and the pack that it imports. */
async function gameWith(files) {
  const game = gameFolder({ 'game.ts': samplesOf('docs/runtime/morph.md').join('\n') });
  const pack = { effects: files.map((file) => ({ file })) };
  await exportForRuntime(join(game.folder, 'fx'), pack, { name: 'Starter' });
  return { ...game, ...(await importPack(join(game.folder, 'fx/runtime/Starter.js'))) };
}

test('from a pack, eight examples turn into one another with no change of picture', async () => {
  const { effects } = await gameWith(EXAMPLE_FILES);
  const runtime = await newCpuRuntime();
  const loaded = await Promise.all(SAMPLE_EXAMPLES.map((name) => runtime.load(effects[name])));
  const target = runtime.createTarget(32, 32);
  const instance = loaded[0].play({ seed: 1, prewarm: 1 });
  const picture = () => (
    instance.draw(target, { scale: 0.05, background: [0.2, 0.2, 0.3, 1] }),
    target.read()
  );

  // Rounds of the examples by leaps of 1, 2, 3 and 5 give 28 morphs. Every other one starts within the last.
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
});

test("the manual's sample runs", async () => {
  const game = await gameWith(['campfire', 'snow'].map(exampleFile));
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await game.run('game.ts');
  expect(log.mock.calls).toEqual([['snow']]);
});
