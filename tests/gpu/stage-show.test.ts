import { describe, expect, test, vi } from 'vitest';
import { frameSetOf } from '#shared/atlas/frame-set';
import { imageKey } from '#shared/image';
import { pointerOf } from '#shared/runtime/pointer';
import { cueOf } from '#shared/stage/cue';
import { setupOfHash } from '#shared/stage/link';
import { Show } from '#shared/stage/show';
import { loadInThisThread } from '../../electron/cli/load-code';
import { bornAt, effectOf, life, system } from '../support/effects';
import { device, particlesOf } from '../support/runtime';
import { effectFor, worldFrom } from '../support/stage';
import { ON_CPU, onEachStage, openStage } from '../support/stage-runtimes';
import { watchMemory } from '../support/watch-device';

const block = (width) => ({ width, height: 20, data: new Uint8Array(width * 20 * 4).fill(255) });
const LETTERS = new Map([[imageKey({ text: 'Own' }), frameSetOf(block(100))]]);
const WORLDS = [
  worldFrom('a'),
  worldFrom('b', { stiffness: 9 }),
  worldFrom('words', {}, effectFor({ text: 'Own' }), LETTERS),
  worldFrom('flash', {}, effectOf(system(life(0.1)))),
  ...Object.entries({ middle: [0, 0], aside: [400, 0] }).map(([id, focus]) =>
    worldFrom(
      id,
      {},
      effectOf(system({ ...bornAt([0, 0]), ...life(99) }, { sprite: { size: 200 } }), { focus }),
    ),
  ),
];
const SIZE = [32, 18];

/** A show that is told what to play by links. */
async function showOn(options) {
  const { runtime, linger } = await openStage(options);
  const show = new Show(runtime, WORLDS, loadInThisThread, linger);
  let setup;
  const play = (advance, rest = {}) =>
    show.play({
      ...{ advance, gestures: [], pointerMode: setup.pointerMode, drive: undefined },
      ...{ trailsSec: setup.trails ?? 0, sizePx: SIZE, ...rest },
    });
  return {
    runtime,
    show,
    play,
    async open(hash, motion = 'playing', opening = 0) {
      setup = setupOfHash(hash, WORLDS);
      const cue = cueOf(
        WORLDS.find(({ id }) => id === setup.world),
        setup,
        1,
        opening,
      );
      await show.take({ ...cue, lettering: cue.text && block(10 * cue.text.length) }, motion);
    },
    particles: () => particlesOf(show.instance, 'particles'),
    alive: async () => (await show.instance.readCounts()).alive,
    async picture() {
      const target = runtime.createTarget(...SIZE);
      show.draw(target);
      const pixels = await target.read();
      target.destroy();
      return pixels;
    },
  };
}

const channelOf = (pixels, channel) => pixels.reduce((sum, each, at) => sum + (at % 4 === channel) * each, 0);

onEachStage((options) => {
  test('a link and a step count give one picture, however the frames fell and whatever played before', async () => {
    const link = 'w=a&v=Tight&n=1.5&z=2&t=0.2&f=0.7&p=dusk&q=0&r=';
    const pictureOf = async (seed, motion, advances, earlier = undefined) => {
      const { show, open, play, picture } = await showOn(options);
      if (earlier) await open(earlier).then(() => play({ steps: 3 }));
      await open(link + seed, motion, 1);
      for (const advance of advances) play(advance);
      expect(show.steps).toBe(190);
      return picture();
    };
    const unevenly = [2.5, 0.013, 0.2, 0.004, 0.44].map((seconds) => ({ seconds }));
    const picture = await pictureOf(5, 'playing', [{ steps: 190 }]);
    expect(channelOf(picture, 0)).toBeGreaterThan(1);
    expect(await pictureOf(5, 'playing', [...unevenly, { steps: 0 }], 'w=b&r=5&t=1')).toEqual(picture);
    // Under reduced motion it is 3 s in before it is first seen.
    expect(await pictureOf(5, 'still', [{ steps: 0 }, { steps: 10 }])).toEqual(picture);
    expect(await pictureOf(6, 'playing', [{ steps: 190 }])).not.toEqual(picture);
  });

  test('no particle jumps when the world, variant, count, palette or text changes', async () => {
    const { show, open, play, particles, alive } = await showOn(options);
    await open('w=a');
    play({ steps: 20 });
    for (const [hash, count] of [
      ['w=b', 100],
      ['w=b&v=Tight', 50],
      ['w=b&v=Tight&n=1.6', 80],
      ['w=b&v=Tight&n=1.6&p=ember', 80],
      ['w=words', 100],
      ['w=words&x=Other', 100],
    ]) {
      const before = await particles();
      await open(hash);
      expect(show.isMorphing, hash).toBe(true);
      play({ steps: 1 });
      const after = await particles();
      // A step moves a particle by its new velocity. Joiners start where a living one is.
      const strayPx = after.x.map((x, at) => {
        const [wasX, wasY] = [x - after.vx[at] / 60, after.y[at] - after.vy[at] / 60];
        return Math.min(...before.x.map((other, index) => Math.hypot(other - wasX, before.y[index] - wasY)));
      });
      expect(Math.max(...strayPx), hash).toBeLessThan(0.01);
      play({ steps: 125 });
      expect([show.isMorphing, await alive()], hash).toEqual([false, count]);
    }
    expect(show.steps).toBe(20 + 6 * 126);
  });

  test('a slider, a level and, while paused, a palette act at once', async () => {
    const { show, open, play, picture } = await showOn(options);
    await open('w=a', 'paused');
    play({ steps: 0 });
    expect(channelOf(await picture(), 2)).toBe(0);
    await open('w=a&z=2&p=glacier', 'paused');
    expect(channelOf(await picture(), 2)).toBeGreaterThan(1);
    play({ steps: 0 }, { drive: { knob: 'size', level: 0.5 } });
    expect(show.instance.params.get('size')).toBe(260);
    await open('w=a&p=glacier', 'paused');
    play({ steps: 0 });
    expect([show.instance.params.get('size'), show.isMorphing, show.steps]).toEqual([60, false, 180]);
  });

  test('under reduced motion a change shows at once', async () => {
    const { show, open, play, alive } = await showOn(options);
    for (const [hash, count] of [
      ['w=a', 100],
      ['w=a&n=0.4', 40],
      ['w=b&n=0.7', 70],
    ]) {
      await open(hash, 'still');
      play({ steps: 0 });
      expect([await alive(), show.isMorphing], hash).toEqual([count, false]);
    }
  });

  test('a click pushes particles away from it, also after a morph', async () => {
    const meanXAfter = async (gestures) => {
      const { open, play, particles } = await showOn(options);
      await open('w=a');
      play({ steps: 1 });
      await open('w=b');
      play({ steps: 15 }, { gestures });
      return (await particles()).x.reduce((sum, x) => sum + x) / 100;
    };
    const shift = (await meanXAfter([[-250, 0], 'press', 'release', 'leave'])) - (await meanXAfter([]));
    expect(shift).toBeGreaterThan(0.5);
  });

  test('an effect that ends is played again', async () => {
    const { open, play, alive } = await showOn(options);
    await open('w=flash');
    const counts = [];
    for (let step = 0; step < 8; step++) counts.push((play({ steps: 1 }), await alive()));
    expect(counts.join('')).toBe('11111011');
  });
});

test("the view glides to a world's focus, and the pointer goes with it", async () => {
  const { show, open, play, picture } = await showOn(ON_CPU);
  const offsetAfter = async (steps) => {
    play({ steps }, { gestures: [[10, 20]] });
    const pixels = await picture();
    const moment = channelOf(
      [...pixels].map((each, at) => each * (((at >> 2) % 32) - 15.5)),
      0,
    );
    return (40 * moment) / channelOf(pixels, 0);
  };
  await open('w=middle');
  expect(await offsetAfter(1)).toBeCloseTo(0, -1);
  await open('w=aside');
  for (const [steps, offsetPx] of [
    [1, 0],
    [59, -200],
    [70, -400],
  ])
    expect(await offsetAfter(steps)).toBeCloseTo(offsetPx, -1);
  const moveTo = vi.spyOn(pointerOf(show.instance), 'moveTo');
  await offsetAfter(1);
  expect(moveTo.mock.calls).toEqual([[410, 20]]);
});

test('the still of an effect that ends is from the first half of its six steps', async () => {
  const { show, open, play, alive } = await showOn(ON_CPU);
  await open('w=flash', 'still');
  play({ steps: 0 });
  expect([show.steps, await alive()]).toEqual([2, 1]);
});

describe.skipIf(!device)("the GPU's memory", () => {
  test('quick switches and new sizes pile nothing up, and `destroy` frees it all', async () => {
    const memory = watchMemory();
    const { runtime, open, play } = await showOn({ device });
    const flurry = async (round) => {
      for (let turn = 0; turn < 12; turn++) {
        const world = ['a', 'words', 'b', 'words'][turn % 4];
        await open(`w=${world}&n=${0.5 + turn / 20}&t=0.1&x=${round}${turn}&r=${round + (turn > 5)}`);
        play({ steps: turn % 2 }, { sizePx: [16 + turn, 9 + round] });
      }
      play({ steps: 130 });
      await open('w=a');
      play({ steps: 1 });
      await runtime.backend.finished();
      return memory.size;
    };
    expect(await flurry(3)).toBe(await flurry(1));
    runtime.destroy();
    expect([...memory].map(({ label }) => label)).toEqual([]);
  });
});
