import { expect, test } from 'vitest';
import { frameSetOf } from '#shared/atlas/frame-set';
import { TARGET_FORMAT } from '#shared/engine/gpu/blending';
import { CanvasPresenter } from '#shared/engine/gpu/canvas-presenter';
import { compileWorld } from '#shared/stage/compile-world';
import { Show } from '#shared/stage/show';
import { loadInThisThread } from '../../electron/cli/load-code';
import { NOT_FINITE } from '../support/bad-numbers';
import { trailTrialsOn, whiteAfter } from '../support/bad-trails';
import { bornAt, effectOf, launch, life, system } from '../support/effects';
import { pixelAt, WHITE_SQUARE } from '../support/images';
import { expectNear, range } from '../support/numbers';
import { onEachStage, openStage } from '../support/stage-runtimes';

/** A twentieth of the world's view. */
const SIZE = [64, 36];

/** A white square one pixel wide, which is on column n after n steps, and dies in step 51. */
const RUNNER = effectOf(
  system(
    { ...bornAt([-630, 0]), ...launch([1200, 0]), ...life(0.85) },
    { sprite: { texture: 'white', size: [20, 200], filter: 'nearest' } },
  ),
  { textures: { white: { file: 'white.png' } } },
);
// It keeps the effect from finishing.
RUNNER.systems.push(system(bornAt([0, 9000]), { id: 'far' }));

onEachStage((options) => {
  async function open(trailsSec) {
    const { runtime, linger } = await openStage(options);
    const world = await compileWorld('runner', RUNNER, async () => frameSetOf(WHITE_SQUARE));
    const show = new Show(runtime, [world], loadInThisThread, linger);
    const take = (seed) => show.take({ world: 'runner', seed, knobs: {} });
    await take(1);
    const play = (advance) =>
      show.play({ advance, gestures: [], pointerMode: 'none', trailsSec, sizePx: SIZE });
    const row = async ([width, height] = SIZE) => {
      const target = runtime.createTarget(width, height);
      show.draw(target);
      const pixels = await target.read();
      return range(width, (x) => pixelAt(pixels, width, x, height / 2)[0]);
    };
    return { take, play, row };
  }

  test('trails fade with the steps since, hold while paused, survive a new size, and end in black', async () => {
    const { play, row } = await open(0.25);
    play({ steps: 30 });
    const expected = range(64, (x) => (x > 30 ? 0 : whiteAfter((30 - x) / 15)));
    // Each step rounds to 16-bit floats.
    expectNear(await row(), expected, 0.005);
    play({ steps: 0 });
    expectNear(await row(), expected, 0.005);
    expectNear((await row([192, 108]))[3 * 27 + 1], expected[27], 0.005);
    for (let step = 30; step < 66; step++) play({ steps: 1 });
    expect(Math.max(...(await row()))).toBe(0);
  });

  test('trails are the same at any frame rate, and gone after a new seed', async () => {
    const rows = [];
    for (const frames of [1, 7, 30, 72]) {
      const { take, play, row } = await open(0.25);
      for (let frame = 0; frame < frames; frame++) play({ seconds: 0.5 / frames });
      play({ steps: 0 });
      rows.push(await row());
      await take(2);
      play({ steps: 2 });
      expect(Math.max(...(await row()).slice(3))).toBe(0);
    }
    expect(rows[0][25]).toBeGreaterThan(0.2);
    for (const each of rows) expect(each).toEqual(rows[0]);
  });

  test('a look that is not finite leaves the picture and the trails of the others alone', async () => {
    const { runtime, linger } = await openStage(options);
    expect(await trailTrialsOn(runtime, linger).faultsIn('look', Object.entries(NOT_FINITE))).toEqual([]);
  });

  test('light past the range of a 16-bit float is white, glows, and leaves a trail that ends', async () => {
    const { runtime, linger } = await openStage(options);
    const trials = trailTrialsOn(runtime, linger);
    const exported = async (target) => (await target.read()).map((value) => Math.min(value, 1));
    expect(await trials.faultsOfBlindingLight(exported)).toEqual([]);
    if (!runtime.device) return;

    const presenter = new CanvasPresenter(runtime.device, TARGET_FORMAT);
    const presented = (target) => {
      const canvas = runtime.createTarget(target.width, target.height);
      presenter.present(target, canvas.texture);
      return canvas.read();
    };
    expect(await trials.faultsOfBlindingLight(presented)).toEqual([]);
  });
});
