import { expect, onTestFinished, test } from 'vitest';
import { frameSetOf } from '#shared/atlas/frame-set';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { createRuntime } from '#shared/runtime/index';
import { maskNamesOf, withMask } from '#shared/runtime/masks';
import { positionsOf } from '#shared/runtime/positions';
import { compileWorld } from '#shared/stage/compile-world';
import { Show } from '#shared/stage/show';
import { loadInThisThread } from '../../../electron/cli/load-code';
import { bornAt, effectOf, from, node, once, system } from '../../support/effects';
import { expectNear } from '../../support/numbers';
import { exportForRuntime, importPack } from '../../support/runtime-pack';
import { tempFolder } from '../../support/temp-folder';

/** Solid, but for a clear first pixel, so that it is read by its alpha. */
const block = (width, height) => ({
  width,
  height,
  data: new Uint8ClampedArray(width * height * 4).fill(255, 4),
});
const OWN = block(200, 40);

/** At a font size of 96, a pixel of the image is one of the world. The second text only shifts them, by up to 4 px. */
const TITLE = effectOf(
  system(
    {
      letters: node('shape.text', { size: 96 }, { text: 'Spark' }),
      other: node('shape.text', { size: 96 / 25 }, { text: 'Other' }),
      sum: node('math.add', { a: from('letters.pos'), b: from('other.pos') }),
      ...bornAt(from('sum.out')),
    },
    { emitter: once(2000) },
  ),
);
const loadImage = async () => frameSetOf(OWN);

async function openRuntime() {
  const runtime = await createRuntime({ backend: 'cpu', painter: new SoftwarePainter() });
  onTestFinished(() => runtime.destroy());
  return runtime;
}

/** How far the particles reach from the centre, each way. */
function reachOf(instance) {
  instance.update(1 / 60);
  const places = [...positionsOf(instance).positionData].map(Math.abs);
  return [0, 1].map((axis) => Math.max(...places.filter((_, at) => at % 2 === axis)));
}

test('an effect from a pack takes another image for one mask, and keeps its others and its own', async () => {
  const folder = tempFolder();
  await exportForRuntime(
    folder.root,
    { effects: [{ file: 'title.sparkloom' }] },
    { effects: { read: async () => TITLE, loadImage } },
  );
  const { title } = (await importPack(folder.path('runtime/fx.js'))).effects;
  const runtime = await openRuntime();
  const played = async (compiled) => (await runtime.load(compiled)).play({ seed: 1 });
  expect(maskNamesOf(title).sort()).toEqual(['Other', 'Spark']);

  const tall = withMask(title, 'Spark', block(20, 300));
  expectNear(reachOf(await played(tall)), [10 + 4, 150 + 0.8], 1.5);
  expectNear(reachOf(await played(withMask(tall, 'Other', block(500, 25)))), [10 + 10, 150 + 0.5], 1.5);
  expectNear(
    reachOf(await played(withMask(title, 'Spark', block(800, 80), { shrinksToFit: true }))),
    [100 + 4, 10 + 0.8],
    2,
  );
  expectNear(reachOf(await played(title)), [100 + 4, 20 + 0.8], 2);
  expect((await tall.gpuProgram()).systems[0]).toMatchObject({
    table: tall.program.systems[0].table,
    stages: { spawn: { wgsl: expect.stringContaining('fn spawn') } },
  });

  expect(() => withMask(title, 'Sprak', OWN)).toThrow(/no mask "Sprak".*"Spark"/);
  expect(() => withMask(title, 'Spark', { width: 2, height: 2, data: new Uint8Array(3) })).toThrow(
    /not an image/,
  );
});

test("the stage spells a cue's text no wider than the world's own, and lets old texts go", async () => {
  const [letters] = TITLE.systems;
  const nodes = { ...letters.nodes, ...bornAt(from('letters.pos')) };
  const world = await compileWorld('title', effectOf({ ...letters, nodes }), loadImage);
  const show = new Show(await openRuntime(), [world], loadInThisThread, () => {});
  const effects = [];
  for (const [seed, [text, lettering, reach]] of [
    ['Hi', block(60, 40), [30, 20]],
    ['A long line', block(400, 40), [100, 10]],
    ['Ho', block(80, 40), [40, 20]],
    [undefined, undefined, [100, 20]],
  ].entries()) {
    await show.take({ world: 'title', seed, knobs: {}, text, lettering });
    expectNear(reachOf(show.instance), reach, 1);
    effects.push(show.instance.effect);
  }
  expect(effects[0].isDestroyed).toBe(true);
});
