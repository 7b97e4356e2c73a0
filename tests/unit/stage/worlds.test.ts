import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { readEffect } from '#shared/document/read';
import { KNOB_CONTROLS } from '#shared/document/stage-block';
import { finishProgram } from '#shared/engine/finish-program';
import { Player } from '#shared/engine/player';
import { Pointer } from '#shared/engine/pointer';
import { createRuntime } from '#shared/runtime/index';
import { morph } from '#shared/runtime/morph/index';
import { ROOT } from '../../../build/paths.js';
import { loadInThisThread } from '../../../electron/cli/load-code';
import { loadImages } from '../../../electron/cli/load-effect';
import { readWorlds } from '../../../electron/host/worlds';
import { expectNear, mean, range } from '../../support/numbers';
import { spritesOf } from '../../support/sprites';
import { newCpuBackend } from '../support/cpu';

const FOLDER = join(ROOT, 'assets/worlds');
const IDS = JSON.parse(readFileSync(`${FOLDER}/index.json`, 'utf8'));
/** Few, since a world's motion does not depend on its count. */
const COUNT = 200;
/** SPARKLOOM_WORLD_SECONDS=600 plays each case for ten minutes. */
const SECONDS = Number(process.env.SPARKLOOM_WORLD_SECONDS ?? 8);
const CELL_PX = 80;

const cpu = newCpuBackend();

const runtime = await createRuntime({ backend: 'cpu' });
const playable = new Map();

/** The place, size and colour of each living particle, which the last layer draws. */
function drawnBy(instance) {
  const { pool, inputs } = instance.picture().layers.at(-1);
  const { sprites, layout } = pool.batch(inputs);
  const word = (key) => layout.fields.find((field) => field.key === key).word;
  return range(sprites.length / layout.strideWords, (index) => {
    const read = (key, width) => [
      ...sprites.subarray(index * layout.strideWords + word(key)).subarray(0, width),
    ];
    return [...read('center', 2), ...read('size', 2), ...read('color', 4)];
  });
}

test('the list names each of the eleven files once, and the host reads them all', async () => {
  const files = readdirSync(FOLDER).filter((name) => name !== 'index.json');
  expect(IDS.map((id) => `${id}.sparkloom`).sort()).toEqual(files.sort());
  expect(IDS).toHaveLength(11);
  expect((await readWorlds()).map(({ id }) => id)).toEqual(IDS);
});

describe.each(IDS)('%s', async (id) => {
  const path = `${FOLDER}/${id}.sparkloom`;
  const effect = readEffect(readFileSync(path, 'utf8'));
  const { knobs, presets, stage, systems } = effect;
  const { program, diagnostics } = compileEffect(effect);
  const { images, problems } = await loadImages(path, program);
  const finished = finishProgram(program, images);
  const loaded = await runtime.load({
    name: id,
    program: finished.program,
    code: () => finished.program.systems.map((system) => loadInThisThread(system.js, system)),
    sheets: () => finished.sheets,
  });
  playable.set(id, loaded);

  function twins() {
    const both = range(2, () => loaded.play({ seed: 5, knobs: { count: COUNT } }));
    onTestFinished(() => both.forEach((each) => each.destroy()));
    return both;
  }

  async function play(values = {}) {
    const player = await Player.create(cpu, program, images);
    onTestFinished(() => player.destroy());
    player.holdKnobs({ ...values, count: COUNT });
    return player;
  }

  async function expectFull(player, what) {
    const sprites = await spritesOf(player, 0, 'particles');
    const seen = sprites.filter(
      ({ center: [x, y], color, size }) => Math.abs(x) < 640 && Math.abs(y) < 360 && color[3] * size[1] > 0,
    );
    const cells = new Set(seen.map(({ center }) => center.map((px) => Math.floor(px / CELL_PX)).join()));
    expect(sprites.flatMap(Object.values).flat().filter(Number.isFinite), what).toHaveLength(
      COUNT * Object.values(sprites[0]).flat().length,
    );
    expect(seen.length, `in view, ${what}`).toBeGreaterThan(COUNT * 0.35);
    expect(cells.size, `spread, ${what}`).toBeGreaterThan(8);
  }

  test('keeps to the convention, without a warning', () => {
    expect([...diagnostics, ...problems]).toEqual([]);
    expect(systems).toMatchObject([{ id: 'particles', blend: 'add', capacity: 2 * knobs.count.value }]);
    expect(systems[0].sprite).toEqual({ size: { knob: 'size' } });
    expect(systems[0].emitter).toEqual({ mode: 'once', count: { knob: 'count' } });
    expect(Object.keys(stage.controls)).toEqual(KNOB_CONTROLS);
    expect(knobs[stage.palette].value).toEqual(Array(4).fill(expect.stringMatching(/^#[\da-f]{6}$/)));
    for (const { knob } of Object.values(stage.controls)) {
      const { min, value, max } = knobs[knob];
      expect([min < value, value < max], knob).toEqual([true, true]);
    }
  });

  test(
    'is finite and fills the view, in each variant and at both ends of its force and damping',
    async () => {
      const { force, damping } = stage.controls;
      const ends = ['min', 'max'].flatMap((one) =>
        ['min', 'max'].map((other) => ({
          [force.knob]: knobs[force.knob][one],
          [damping.knob]: knobs[damping.knob][other],
        })),
      );
      for (const values of [{}, ...Object.values(presets), ...ends]) {
        const player = await play(values);
        for (const step of [1, SECONDS * 30, SECONDS * 60]) {
          await player.advanceTo(step);
          await expectFull(player, `${JSON.stringify(values)} at step ${step}`);
        }
      }
    },
    SECONDS * 4000,
  );

  // A bird feels how many others there are.
  test.skipIf(id === 'flock')('a count changes nothing for those that stay, even in mid morph', () => {
    const [changed, alone] = twins();
    for (const count of [COUNT, 300, 380, 120, 150]) {
      morph(changed, loaded, { seconds: 0.6, knobs: { count } });
      for (let step = 0; step < 20; step++) runtime.update(1 / 60);
      const drawn = drawnBy(changed);
      expect(drawn).toHaveLength(count);
      expect(drawn.slice(0, 120)).toEqual(drawnBy(alone).slice(0, 120));
    }
  });

  test('no sprite jumps in a morph to the next world, which gives the same bits twice', () => {
    const next = playable.get(IDS[(IDS.indexOf(id) + 1) % IDS.length]);
    const [one, other] = twins();
    for (let step = 0; step < 10; step++) runtime.update(1 / 60);
    const before = drawnBy(one);
    for (const twin of [one, other]) morph(twin, next, { seconds: 0.5, knobs: { count: COUNT } });
    const shown = (sprites) => sprites.flatMap((sprite) => [...sprite.slice(0, 7), Math.min(sprite[7], 1)]);
    expectNear(shown(drawnBy(one)), shown(before), 0.01);
    for (let step = 0; step < 20; step++) runtime.update(1 / 60);
    expect(drawnBy(one)).toEqual(drawnBy(other));
  });

  test('answers each gesture, and recovers', async () => {
    const after = async (mode, gesture = () => {}) => {
      const player = await play();
      const pointer = (player.pointer = new Pointer());
      player.advance(1);
      if (mode) {
        pointer.mode = mode;
        pointer.moveTo(200, 30);
      }
      gesture(pointer);
      player.advance(50);
      return { player, places: (await spritesOf(player, 0, 'particles')).map(({ center }) => center) };
    };
    const { places: alone } = await after();
    const movedPx = ({ places }) =>
      mean(places.map(([x, y], at) => Math.hypot(x - alone[at][0], y - alone[at][1])));

    expect(movedPx(await after('none'))).toBe(0);
    for (const mode of ['push', 'attract', 'swirl'])
      expect(movedPx(await after(mode)), mode).toBeGreaterThan(0.5);
    expect(movedPx(await after('none', (pointer) => pointer.click())), 'click').toBeGreaterThan(0.5);
    const held = await after('none', (pointer) => pointer.press());
    expect(movedPx(held), 'hold').toBeGreaterThan(2);

    held.player.advance(180);
    held.player.pointer.leave();
    held.player.advance(600);
    await expectFull(held.player, 'after a long hold');
  });
});
