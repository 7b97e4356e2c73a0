import { readdirSync } from 'node:fs';
import { dotSystem, effectOf, livingFor } from './support/effects';
import { spyOnGpu } from './support/gpu-spy';
import { GraphDriver } from './support/graph';
import { findSpot, readPng } from './support/pixels';
import { expect, test, WEBGPU } from './support/studio';
import { WindowDriver } from './support/window';

const STEPS = 30;

/** Where the dot is after `STEPS` steps from rest: each adds F·dt to the speed, then moves by the speed. */
const dotUnder = (force: number) => ({ x: -100 + (force * STEPS * (STEPS + 1)) / 2 / 60 ** 2, y: -50 });

test('from graph to flipbook', WEBGPU, async ({ studio }) => {
  const emitter = { mode: 'once', count: 1, position: [-100, -50] };
  studio.write('start.sparkloom', effectOf([dotSystem('dot', { emitter }, livingFor(1))], { name: 'dot' }));
  const page = await studio.start('start.sparkloom');
  const gpu = await spyOnGpu(page);
  const ui = new WindowDriver(page);
  const graph = new GraphDriver(page);
  await ui.expectSpotAt(dotUnder(0));
  await ui.showStep(STEPS);

  const wind = await test.step('add a force', async () => {
    const compiles = await gpu.compiles();
    const field = await graph.addNode('field.directional');
    await expect(graph.input('addForce.force')).toHaveAttribute('data-from', `${field}.force`);
    await expect(ui.cost).toHaveText('recompile');
    await ui.expectSpotAt(dotUnder(100));
    expect(await gpu.compiles()).toBeGreaterThan(compiles);
    return field;
  });
  const compiles = await gpu.compiles();

  const strength = await test.step('scrub its strength 100 times', async () => {
    await graph.select(wind);
    const field = ui.number('Strength');
    const from = await graph.centerOf(graph.value(`${wind}.strength`));
    await graph.startDrag(from, from, 1);
    const values = new Set<number>();
    await ui.page.keyboard.press('Space');
    for (let move = 1; move <= 100; move++) {
      await page.mouse.move(from.x + 4 * move, from.y);
      values.add(Number(await field.inputValue()));
    }
    await page.mouse.up();
    expect(values.size).toBe(100);
    await expect(ui.cost).toHaveText('uniform');
    await ui.showStep(STEPS);
    await ui.expectSpotAt(dotUnder(Math.max(...values)));
    return Math.max(...values);
  });

  await test.step('promote it to a log knob, and turn that', async () => {
    await graph.valueMenu(`${wind}.strength`, 'Promote to knob');
    const knob = ui.knob('strength');
    await ui.choose('Scale', 'log');
    await ui.type(ui.number('Minimum', knob), '10');
    await ui.type(ui.number('Maximum', knob), '4000');
    await knob.getByRole('slider').click();
    // The middle of a log slider is the geometric mean of its ends, give or take a pixel.
    const turned = Number(await ui.number('strength', knob).inputValue());
    expect(Math.abs(turned / Math.sqrt(10 * 4000) - 1)).toBeLessThan(0.1);
    await ui.showStep(STEPS);
    await ui.expectSpotAt(dotUnder(turned));
  });

  await test.step('undo the turn', async () => {
    await ui.undo();
    await ui.showStep(STEPS);
    await ui.expectSpotAt(dotUnder(strength));
    expect(await gpu.compiles(), 'pipelines and shaders created since the force was added').toBe(compiles);
  });

  await test.step('save and reopen', async () => {
    await studio.answerDialog('windy.sparkloom', () => ui.menu('File', 'Save as…'));
    await expect(ui.unsaved).toBeHidden();
    const { knobs, systems } = studio.readJson('windy.sparkloom');
    expect(knobs.strength).toMatchObject({ type: 'f32', value: strength, min: 10, max: 4000, scale: 'log' });
    expect(systems[0].nodes[wind].in).toEqual({ strength: { knob: 'strength' } });

    await ui.menu('File', 'Close tab');
    await expect(ui.knob('strength')).toBeHidden();
    await studio.answerDialog('windy.sparkloom', () => ui.menu('File', 'Open…'));
    await expect(ui.number('strength', ui.knob('strength'))).toHaveValue(String(strength));
    await expect(ui.figure('Time')).not.toHaveText('0.00 s');
    await ui.showStep(STEPS);
    await ui.expectSpotAt(dotUnder(strength));
  });

  await test.step('export', async () => {
    await ui.button('Export flipbook').click();
    const dialog = ui.exportDialog;
    await dialog.getByRole('checkbox', { name: /^Frames/ }).check();
    await ui.type(ui.number('Frame rate', dialog), '10');
    await studio.answerDialog('out', () => ui.button('Choose folder').click());
    await ui.button('Export').click();
    await expect(dialog).toContainText('Exported');

    const [clip] = studio.readJson('out/manifest.json').clips;
    const names = readdirSync(studio.path(`out/frames/${clip.name}`)).sort();
    expect(names).toHaveLength(clip.frames);
    const spots = names
      .slice(1, 9)
      .map((name) => findSpot(readPng(studio.path(`out/frames/${clip.name}/${name}`))));
    for (const spot of spots) expect(Math.abs(spot.y - spots[0]!.y)).toBeLessThan(0.5);

    // Whatever scale fits the frame, a steady force makes each stretch of the path longer by the same amount.
    const [a, b, c, d] = [1, 3, 5, 7].map((index) => spots[index]!.x) as [number, number, number, number];
    expect(c - b - (b - a)).toBeGreaterThan(10);
    expect(Math.abs(d - c - (c - b) - (c - b - (b - a)))).toBeLessThan(1.5);
  });
});
