import { PNG } from 'pngjs';
import { dotSystem, effectOf } from './support/effects';
import { GraphDriver } from './support/graph';
import { expect, test, WEBGPU } from './support/studio';
import { WindowDriver } from './support/window';

const FILE = 'effect.sparkloom';

/** Gives the place in the window of a point of the effect. */
async function placesIn(ui: WindowDriver) {
  const { x, y, width, height } = (await ui.canvas.boundingBox())!;
  return (atX: number, atY: number) => [x + width / 2 + atX, y + height / 2 + atY] as const;
}

test('the mouse reaches pointer nodes, until that is turned off', async ({ studio }) => {
  const source = 'in at: vec2; in clicked: vec2; in hold = 0; out pos = mix(at, -clicked, hold);';
  const from = (port) => ({ from: `pointer.${port}` });
  const nodes = {
    pointer: { kind: 'input.pointer' },
    place: {
      kind: 'math.expression',
      in: { at: from('position'), clicked: from('clickPosition'), hold: from('hold') },
      options: { source },
    },
    pin: { kind: 'output.writePosition', in: { pos: { from: 'place.pos' } } },
  };
  studio.write(FILE, effectOf([dotSystem('dot', {}, nodes)]));
  const ui = new WindowDriver(await studio.start(FILE));
  const { mouse } = ui.page;
  await ui.expectSpotAt({ x: 0, y: 0 });
  const at = await placesIn(ui);

  await mouse.move(...at(-90, -50));
  await ui.expectSpotAt({ x: -90, y: -50 });
  await ui.button('Pause').click();
  await mouse.click(...at(-90, -50));
  await ui.button('Play').click();
  await mouse.move(...at(-120, 30));
  await mouse.down();
  await mouse.move(...at(-150, 40));
  await ui.expectSpotAt({ x: 90, y: 50 });
  await mouse.up();
  await ui.expectSpotAt({ x: -150, y: 40 });
  await expect(ui.button('Undo')).toBeDisabled();

  await ui.button('Follow the pointer').click();
  await ui.choose('Pointer nodes', 'Off');
  await ui.page.keyboard.press('Escape');
  await expect(ui.canvas).toHaveCSS('cursor', 'grab');
});

test('gizmos select, drag, snap and nudge; a path is drawn and edited; a knob follows the pointer', async ({
  studio,
}) => {
  const nodes = {
    disc: { kind: 'shape.circle', in: { radius: { knob: 'size' } } },
    spawn: { kind: 'output.spawnPosition', in: { pos: { from: 'disc.pos' } } },
    pin: { kind: 'output.writePosition', in: { pos: { knob: 'target' } } },
  };
  const knobs = { size: { type: 'f32', value: 40 }, target: { type: 'vec2', value: [150, 40] } };
  studio.write(FILE, effectOf([dotSystem('dot', {}, nodes)], { knobs }));
  const ui = new WindowDriver(await studio.start(FILE));
  const { mouse, keyboard } = ui.page;
  const saved = async () => (await ui.save(), JSON.parse(studio.read(FILE)));
  await ui.expectSpotAt({ x: 150, y: 40 });
  const at = await placesIn(ui);

  await ui.button('Follow the pointer').click();
  await ui.choose('target follows', 'Pointer position');
  await keyboard.press('Escape');
  await mouse.move(...at(60, -50), { steps: 2 });
  await ui.expectSpotAt({ x: 60, y: -50 });
  await ui.menu('Preview', 'Bind a knob to the pointer', 'target: stop following its position');
  await ui.expectSpotAt({ x: 150, y: 40 });
  await expect(ui.button('Undo')).toBeDisabled();
  await ui.button('Pause').click();

  const [radius, size] = [ui.button('Circle: radius'), ui.knob('size').getByRole('spinbutton')];
  await expect(radius).toBeHidden();
  await mouse.click(...at(-140, 0));
  await ui.drag(radius, { x: 23, y: 0 }, 8);
  await expect(size).toHaveValue('63');
  await ui.startDrag(radius, { x: 30, y: 0 });
  await keyboard.press('Escape');
  await mouse.up();
  await expect(size).toHaveValue('63');
  await keyboard.down('Shift');
  await ui.drag(radius, { x: 14, y: 0 });
  await keyboard.up('Shift');
  await keyboard.press('ArrowLeft');
  await expect(size).toHaveValue('79');
  for (const before of ['80', '63', '40']) {
    await ui.undo();
    await expect(size).toHaveValue(before);
  }
  await expect(ui.button('Undo')).toBeDisabled();

  await ui.button('Draw emitter path').click();
  await mouse.move(...at(-100, 0));
  await mouse.down();
  await mouse.move(...at(0, -60), { steps: 3 });
  await mouse.move(...at(100, 0), { steps: 3 });
  await mouse.up();
  await mouse.dblclick(...at(130, 50));
  await ui.drag(ui.button('Emitter path: point 2'), { x: 10, y: 5 });
  await ui.button('Emitter path: point 3').press('Delete');
  await keyboard.press('Shift+D');
  const { emitter } = (await saved()).systems[0];
  expect(emitter).toMatchObject({ path: 'spline', pathClosed: true });
  // The middle of the preview may fall between two pixels.
  [0, 0, 110, -55, 230, 50].forEach((px, index) =>
    expect(Math.abs(emitter.pathPoints.flat()[index] - px)).toBeLessThanOrEqual(1),
  );
  expect(emitter.pathPoints).toHaveLength(3);

  await new GraphDriver(ui.page).select('pin');
  await expect(ui.button('Set position: pos')).toBeVisible();
  await expect(ui.button('Emitter path: point 1')).toBeHidden();

  await ui.button('Show grid').click();
  await ui.button('Backdrop settings').click();
  await ui.button('Backdrop colour').click();
  await ui.type(ui.page.getByRole('textbox', { name: 'Hex' }), '20406080');
  await expect.poll(async () => [...(await ui.picture()).data.subarray(0, 3)]).toEqual([32, 64, 96]);
  // A poll would give up at once while there is no file.
  await expect(() =>
    expect(studio.readJson('.config/preferences.json').preview).toEqual({ grid: true, color: '#204060' }),
  ).toPass({ timeout: 30_000 });
});

for (const machine of ['with WebGPU', 'without WebGPU', 'without WebGPU or WebGL2'] as const) {
  test(
    `backdrops, overlays and the particle table, ${machine}`,
    machine === 'with WebGPU' ? WEBGPU : {},
    async ({ studio }) => {
      const square = new PNG({ width: 4, height: 4 });
      square.data.fill(255);
      studio.write('square.png', PNG.sync.write(square));
      const level = new PNG({ width: 600, height: 2 });
      for (let at = 0; at < 1200; at++)
        level.data.set(at % 600 < 300 ? [200, 100, 40, 255] : [20, 80, 160, 255], at * 4);
      studio.write('level.png', PNG.sync.write(level));
      const layer = (blend: string, x: number, color: string, count: number, nodes = {}) =>
        dotSystem(
          blend,
          {
            blend,
            emitter: { mode: 'once', count, position: [x, 0] },
            sprite: { size: 40, texture: 'square' },
          },
          { paint: { kind: 'output.writeColor', in: { color } }, ...nodes },
        );
      const balanced = {
        push: { kind: 'output.addForce', in: { force: [0, 250] } },
        hold: { kind: 'output.limitSpeed', in: { speed: 0 } },
      };
      const systems = [layer('add', 100, '#100000', 3, balanced), layer('multiply', -100, '#80ff00', 1)];
      studio.write(FILE, effectOf(systems, { textures: { square: { file: 'square.png' } } }));
      const ui = new WindowDriver(await studio.start(FILE, machine));
      const { page } = ui;
      await expect(ui.figure('Live')).toHaveText('4');

      await ui.button('Overlays').click();
      for (const name of [
        'Time per system',
        'Bounds',
        'Overdraw',
        'Force field',
        'Opacity envelope',
        'Velocity vectors',
      ]) {
        await page.getByRole('checkbox', { name }).check();
      }
      await page.keyboard.press('Escape');
      const times = page.getByRole('table', { name: 'Time per system' });
      await expect(times.getByRole('row', { name: /^multiply \d+\.\d\d \d+\.\d\d$/ })).toBeVisible();
      await expect(times).toContainText(machine === 'with WebGPU' ? 'GPU time' : 'Worker time');
      await ui.button('Pause').click();
      await expect(page.getByRole('status', { name: 'Bounds' })).toHaveText('240 × 40 px');
      await expect(page.getByRole('status', { name: 'Overdraw' })).toHaveText(
        /^(1\.9|2\.0|2\.1)× mean, 3× peak$/,
      );
      await expect(page.getByRole('status', { name: 'Force' })).toHaveText('up to 250 px/s²');

      await ui.button('Show particle table').click();
      const grid = page.getByRole('grid', { name: 'Live particles' });
      await grid.getByRole('button', { name: 'Number' }).click();
      const first = grid.getByRole('row').nth(1);
      await expect(first.getByRole('gridcell')).toHaveText([
        '3',
        /./,
        '1000.000',
        '100.00',
        '0.00',
        '0.00',
        '0.00',
      ]);
      await first.click();
      await expect(first).toHaveAttribute('aria-selected', 'true');

      await ui.button('Backdrop settings').click();
      await page.getByRole('combobox', { name: 'Preview backdrop' }).click();
      await studio.answerDialog('level.png', () =>
        page.getByRole('option', { name: 'On a screenshot' }).click(),
      );
      const bare = 'canvas ~ *, [role=dialog] { visibility: hidden !important }';
      await page.evaluate((rule) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(rule);
        document.adoptedStyleSheets = [sheet];
      }, bare);
      await expect(async () => {
        const { width, height, data } = PNG.sync.read(await ui.canvas.screenshot());
        const pixelAt = (x: number) =>
          data.subarray(((height >> 1) * width + (width >> 1) + x) * 4).slice(0, 3);
        const expected = [200, 100, 40, 100, 100, 0, 20, 80, 160, 68, 80, 160];
        const errors = [-50, -100, 50, 100]
          .flatMap((x) => [...pixelAt(x)])
          .map((byte, at) => Math.abs(byte - expected[at]!));
        expect(Math.max(...errors)).toBeLessThanOrEqual(1);
      }).toPass();
    },
  );
}
