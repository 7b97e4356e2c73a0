import { dotSystem, effectOf } from './support/effects';
import { GraphDriver } from './support/graph';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

const FILE = 'degrees.sparkloom';
const PREFERENCES = '.config/preferences.json';

test('angles are shown, typed and scrubbed in degrees, saved in radians, and the choice is kept', async ({
  studio,
}) => {
  const nodes = { sweep: { kind: 'gen.rotationOverLife', in: { from: 0.123456789, to: Math.PI / 2 } } };
  const knobs = { spin: { type: 'f32', value: Math.PI, min: 0, max: 4 * Math.PI, unit: 'rad/s' } };
  studio.write(FILE, effectOf([dotSystem('dot', {}, nodes)], { knobs }));
  studio.write(PREFERENCES, '{ "anglesInDegrees": [');
  const page = await studio.start(FILE);
  const [ui, graph] = [new WindowDriver(page), new GraphDriver(page)];
  await expect(graph.value('sweep.to')).toHaveText('1.571 rad');
  await ui.menu('View', 'Show angles in degrees');
  await expect(graph.value('sweep.to')).toHaveText('90 °');
  const spin = ui.number('spin', ui.knob('spin'));
  await expect(spin).toHaveValue('180');
  await expect(ui.knob('spin')).toContainText('°/s');

  await graph.select('sweep');
  await ui.number('From').click();
  await page.keyboard.press('Enter');
  await expect(ui.number('From')).toHaveValue('7.074');
  await expect(ui.unsaved).toBeHidden();

  await ui.type(ui.number('To'), '120°');
  await ui.drag(ui.number('To'), { x: 15, y: 0 });
  await expect(ui.number('To')).toHaveValue('135');
  await graph.clickValue('sweep.to');
  await expect(page.getByRole('spinbutton', { name: 'to', exact: true })).toHaveValue('135');
  await page.keyboard.type('45');
  await page.keyboard.press('Enter');
  await ui.type(spin, '9999');
  await ui.save();
  const saved = studio.readJson(FILE);
  expect(saved.systems[0].nodes.sweep.in).toEqual({ from: 0.123456789, to: Math.PI / 4 });
  expect(saved.knobs.spin.value).toBe(4 * Math.PI);

  await expect.poll(() => studio.read(PREFERENCES)).toMatch(/"anglesInDegrees": ?true/);
  await page.goto('about:blank');
  await expect(new GraphDriver(await studio.start(FILE)).value('sweep.to')).toHaveText('45 °');
});
