import { describe, expect, onTestFinished, test } from 'vitest';
import { frameSetOf } from '#shared/atlas/frame-set';
import { lingerInSoftware } from '#shared/engine/cpu/software-linger';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { lingerOnGpu } from '#shared/engine/gpu/gpu-linger';
import { createRuntime } from '#shared/runtime/index';
import { compileWorld } from '#shared/stage/compile-world';
import { LONGEST_UPDATE_SEC, Show } from '#shared/stage/show';
import { loadInThisThread } from '../../electron/cli/load-code';
import { gpu } from '../support/backends';
import { bornAt, effectOf, launch, life, system } from '../support/effects';
import { pixelAt, WHITE_SQUARE } from '../support/images';
import { expectNear, range } from '../support/numbers';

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

/** White falls through five halvings, lowered so that it ends on black. */
const whiteAfter = (share) => Math.max((2 ** (-5 * share) * 32 - 1) / 31, 0);

const BACK_ENDS = [
  ['the CPU', { backend: 'cpu', painter: new SoftwarePainter() }, () => lingerInSoftware],
  ...(gpu ? [['the GPU', { device: gpu.device }, ({ backend }) => lingerOnGpu(backend.gpu)]] : []),
];

describe.each(BACK_ENDS)('trails on %s', (_, options, lingerOf) => {
  async function open(trailsSec) {
    const runtime = await createRuntime({ ...options, maxFrameSec: LONGEST_UPDATE_SEC });
    onTestFinished(() => runtime.destroy());
    const world = await compileWorld('runner', RUNNER, async () => frameSetOf(WHITE_SQUARE));
    const show = new Show(runtime, [world], loadInThisThread, lingerOf(runtime));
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

  test('fade with the steps since, hold while paused, survive a new size, and end in black', async () => {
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

  test('are the same at any frame rate, and gone after a new seed', async () => {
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
});
