import { expect, test } from 'vitest';
import { frameSetOf } from '#shared/atlas/frame-set';
import { WallStopwatch } from '#shared/engine/stopwatch';
import { imageKey } from '#shared/image';
import { encodePicture } from '#shared/light';
import { BLACK, layOver, WHITE } from '../../../renderer/preview/backdrop/tiled-backdrop';
import { viewBox } from '../../../renderer/preview/camera';
import { Instruments, MOST_SAMPLED } from '../../../renderer/preview/inspect/instruments';
import { sortedRows } from '../../../renderer/preview/inspect/particle-table';
import { SystemTimer } from '../../../renderer/preview/inspect/system-timer';
import { sampleField } from '../../../renderer/preview/overlays/force-field';
import {
  bornAt,
  effectOf,
  flow,
  force,
  from,
  launch,
  life,
  node,
  once,
  system,
  tint,
} from '../../support/effects';
import { cpu, preview } from '../support/previewing';

/** 320 px across, which makes a cell of the overdraw one pixel. */
const sceneWanting = (wanted, hiddenSystems = []) => ({
  sizeDevicePx: [320, 200],
  centerWorldPx: [0, 0],
  devicePxPerWorldPx: 1,
  originWorldPx: [0, 0],
  hiddenSystems,
  wanted,
});
const instruments = () => new Instruments(cpu, { openStopwatch: () => undefined });
const measure = async (systems, wanted, steps = 1, hidden = []) =>
  instruments().read((await preview(effectOf(systems), steps)).player, sceneWanting(wanted, hidden), 0);
const block = (id, position, size, count = 1, nodes = {}) =>
  system(nodes, { id, emitter: once(count, { position }), sprite: { size } });

test('with nothing wanted, no particle is read', async () => {
  const { player } = await preview(effectOf(system()));
  player.sampleDrawn = player.sampleParticles = player.draw = () => expect.fail('It was read');
  const { emitters } = await instruments().read(player, sceneWanting({}), 0);
  expect(emitters.main.at).toEqual([0, 0]);
});

test('bounds hold turned sprites and ribbons, and leave out what is muted or clear', async () => {
  const turned = block('a', [10, 20], [40, 20], 1, {
    turn: node('output.initRotation', { rot: Math.PI / 2 }),
  });
  const others = [block('muted', [99, 99], 8), block('clear', [-99, 0], 8, 1, tint('#ffffff00'))];
  const { bounds } = await measure([turned, ...others], { bounds: true }, 1, ['muted']);
  Object.entries({ left: 0, top: 0, right: 20, bottom: 40 }).forEach(([side, px]) =>
    expect(bounds[side]).toBeCloseTo(px, 4),
  );

  const trailing = block('a', [0, 0], 2, 1, {
    ...launch([120, 0]),
    trail: node('output.ribbon', { length: 0.5, width: 10 }),
  });
  const { bounds: ribbon } = await measure(trailing, { bounds: true }, 60);
  expect(ribbon.left).toBeLessThan(61);
  expect(ribbon.left).toBeGreaterThan(54);
});

test('overdraw counts the quads over each pixel', async () => {
  // 400 px² under three, of which 200 lie under another quad, whose other 200 lie alone.
  const { overdraw, isEstimate } = await measure([block('a', [0, 0], 20, 3), block('b', [10, 0], 20)], {
    overdraw: true,
  });
  expect([overdraw.peak, isEstimate]).toEqual([4, false]);
  expect(overdraw.mean).toBeCloseTo(1600 / 600, 9);
  expect(overdraw.layers[100 * 320 + 160 + 15]).toBe(1);
});

test('of many particles, a sample is read and weighed', async () => {
  const count = 4 * MOST_SAMPLED;
  const crowd = { ...block('main', [0, 0], 2, count), capacity: count };
  const readings = await measure(crowd, { overdraw: true, velocity: true, table: 'main' });
  expect([readings.overdraw.peak, readings.isEstimate]).toEqual([count, true]);
  expect([readings.table.count, readings.table.isSample]).toEqual([MOST_SAMPLED, true]);
  expect(readings.velocities.length / 4).toBeLessThan(1100);
});

test('the envelope is around all that has shown, by its pixels and not its quads', async () => {
  // Only the left half of the texture shows: 20 px wide, and it travels 120 px.
  const data = Uint8Array.from({ length: 64 * 64 * 4 }, (_, at) => ((at >> 2) % 64 < 32 ? 255 : 0));
  const images = new Map([[imageKey({ file: 'half.png' }), frameSetOf({ width: 64, height: 64, data })]]);
  const moving = system(launch([600, 0]), { sprite: { size: 40, texture: 'half' } });
  const { player } = await preview(effectOf(moving, { textures: { half: { file: 'half.png' } } }), 1, {
    images,
  });
  const tools = instruments();
  let outline;
  for (let step = 0; step <= 12; step++, player.advance(1)) {
    ({ outline } = (await tools.read(player, sceneWanting({ envelope: true }), 0)).envelope);
  }
  const [xs, ys] = [0, 1].map((axis) => outline.filter((_, at) => at % 2 === axis));
  const sides = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  // The outline lies up to a cell outside, of under a pixel, and each time that the grid grows may add one.
  [-10, 130, -20, 20].forEach((px, side) => expect(Math.abs(sides[side] - px)).toBeLessThan(2.5));
});

test('the force field is what the engine adds to a resting particle', async () => {
  const nodes = {
    grid: node('shape.grid', { size: [128, 64], columns: 5, rows: 3 }),
    ...bornAt(from('grid.pos')),
    ...force('eddies', 'field.turbulence', { speed: 3 }),
    ...force('swirl', 'field.vortex', { center: [10, 5] }, { space: 'emitter' }),
    ...force('fall', 'field.gravity'),
    mass: node('output.initMass', { mass: 4 }),
  };
  const effect = effectOf(system(nodes, { emitter: once(15, { delay: 0.5, position: [32, 0] }) }));
  const [before, after] = [await preview(effect, 30), await preview(effect, 31)];
  const view = viewBox({ centerWorldPx: [32, 0], zoom: 1 }, [130, 70]);
  const { arrows } = sampleField(before.probe.acceleration(), before.setup.instant, view, 1);
  expect(arrows).toHaveLength(15);
  arrows.forEach(({ acceleration }, index) =>
    acceleration.forEach((part, axis) => expect(part).toBeCloseTo(after.velocities[index][axis] * 60, 1)),
  );
  const wide = viewBox({ centerWorldPx: [0, 0], zoom: 1 }, [4000, 2000]);
  expect(sampleField(before.probe.acceleration(), before.setup.instant, wide, 1).arrows.length).toBeLessThan(
    700,
  );
});

test('the table lists what is stored, with units, and follows a particle', async () => {
  const nodes = {
    ...launch([60, 0]),
    ...life(2),
    heat: node('output.initAttribute', { value: 0.25 }, { name: 'heat' }),
    read: node('input.attribute', {}, { name: 'heat' }),
    fade: node('output.writeAlpha', { alpha: from('read.out') }),
  };
  const { table, followedAt } = await measure(
    system(nodes, { emitter: flow(2) }),
    { table: 'main', followed: 1 },
    75,
  );
  const rounded = table.columns.map(({ title, unit, values }) => [
    title,
    unit,
    ...values.map((value) => +value.toFixed(3)),
  ]);
  expect(rounded).toEqual([
    ['Number', undefined, 1, 2],
    ['Age', 's', 0.75, 0.25],
    ['Life', 's', 2, 2],
    ['Position x', 'px', 45, 15],
    ['Position y', 'px', 0, 0],
    ['Velocity x', 'px/s', 60, 60],
    ['Velocity y', 'px/s', 0, 0],
    ['heat', undefined, 0.25, 0.25],
  ]);
  expect(followedAt[0]).toBeCloseTo(45, 3);
  expect(sortedRows({ values: Float64Array.of(2, NaN, 5, 2) }, true)).toEqual([2, 0, 3, 1]);
});

test("a system's time is the mean of its own work, less a blank picture's", async () => {
  let nowMs = 0;
  const timer = new SystemTimer(new WallStopwatch(() => nowMs));
  for (const ms of [1, 2, 6]) timer.timeStep('a', () => (nowMs += ms));
  timer.timeDraws(['a', 'b'], (id) => (nowMs += 10 + ({ a: 4, b: 0.5 }[id] ?? 0)));
  await timer.collect();
  expect([timer.timeOf('a'), timer.timeOf('b')]).toEqual([
    { stepMs: 3, drawMs: 4 },
    { stepMs: undefined, drawMs: 0.5 },
  ]);
});

test.each(['srgb', 'linear'])(
  'over a picture, every blend mode looks as it does over that colour, in %s light',
  async (light) => {
    const layers = ['normal', 'multiply', 'add', 'screen'].map((blend, at) => ({
      ...block(blend, [at * 2 - 3, 0], 14, 1, tint(['#c04020a0', '#80ff40c0', '#204060', '#a02080'][at])),
      blend,
    }));
    const { player } = await preview(
      effectOf(layers, { light, glow: { strength: 1, radius: 8, threshold: 0.1 } }),
    );
    const drawnOn = (background) => {
      const target = cpu.createTarget(16, 16);
      player.draw(target, { center: [0, 0], scale: 1, background });
      return target;
    };
    const image = { width: 2, height: 1, data: Uint8Array.of(200, 120, 40, 255, 10, 90, 250, 255) };
    const bytes = layOver(drawnOn(BLACK), drawnOn(WHITE), { image, cornerPx: [16, 0], pxPerTexel: 8 });
    const halves = [0, 4].map((at) =>
      encodePicture(drawnOn([...image.data.slice(at, at + 4)].map((byte) => byte / 255)).pixels, light),
    );
    const errors = bytes.map((byte, at) => Math.abs(byte - Math.min(halves[(at >> 5) % 2][at], 1) * 255));
    expect(Math.max(...errors)).toBeLessThanOrEqual(1);
  },
);
