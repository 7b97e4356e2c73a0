import { dotSystem, effectOf } from './support/effects';
import { expect, type Studio, test } from './support/studio';
import { WindowDriver } from './support/window';

const FILE = 'knobs.sparkloom';

async function open(studio: Studio, knobs: object) {
  studio.write(FILE, effectOf([dotSystem()], { knobs }));
  const ui = new WindowDriver(await studio.start(FILE));
  await expect(ui.figure('Live')).toHaveText('1');
  return ui;
}

test('the middle of a slider is the mean, or on a log scale the geometric mean', async ({ studio }) => {
  const range = { type: 'f32', value: 1, min: 1, max: 400 };
  const ui = await open(studio, { plain: { ...range, unit: 'px' }, log: { ...range, scale: 'log' } });
  await expect(ui.knob('plain')).toContainText('px');
  for (const name of ['plain', 'log']) await ui.knob(name).getByRole('slider').click();
  await ui.save();
  // A click lands within a pixel of the middle, about a hundredth of the track.
  expect(Math.abs(studio.readJson(FILE).knobs.plain.value - 200.5)).toBeLessThan(6);
  expect(Math.abs(studio.readJson(FILE).knobs.log.value - 20)).toBeLessThan(2);

  await ui.page.keyboard.press('End');
  await expect(ui.number('log', ui.knob('log'))).toHaveValue('400');
});

test('a value is promoted, renamed, shared, unbound and removed without changing', async ({ studio }) => {
  const ui = await open(studio, {});
  await ui.number('Size').click({ button: 'right' });
  await ui.menu('Promote to knob');
  await expect(ui.cost).toHaveText(/none|uniform/);
  await ui.type(ui.knob('size').getByRole('textbox', { name: 'Name' }), '<b>big</b>');
  const knob = ui.knob('<b>big</b>');
  await ui.type(knob.getByRole('textbox', { name: 'Unit' }), 'dots');
  await ui.type(ui.number('Maximum', knob), '90');

  const before = await ui.spot();
  await ui.type(ui.number('<b>big</b>', knob), '24 * 2');
  await expect.poll(async () => (await ui.spot()).area / before.area).toBeCloseTo(4, 0);

  await ui.button('Count options').click();
  await ui.menu('Bind to knob', '<b>big</b>');
  await expect(knob).toContainText('Drives 2 values');
  await ui.save();
  expect(studio.readJson(FILE).knobs).toEqual({
    '<b>big</b>': { type: 'f32', value: 48, min: 0, max: 90, unit: 'dots' },
  });
  expect(studio.readJson(FILE).systems[0].emitter.count).toEqual({ knob: '<b>big</b>' });

  await ui.button('Count options').click();
  await ui.menu('Unbind from knob');
  await expect(ui.number('Count')).toHaveValue('48');
  await ui.button('Remove knob').click();
  await expect(ui.number('Size')).toHaveValue('48');
  await expect(ui.panel('Knobs')).toContainText('Promote to knob');
});

test('a knob of every type can be added and set, and a taken name is refused', async ({ studio }) => {
  const ui = await open(studio, {});
  for (const type of ['Number', 'Vec2', 'Vec4', 'Colour', 'On or off']) {
    await ui.button('Add knob').click();
    await ui.menu(type);
  }
  await ui.type(ui.knob('enabled').getByRole('textbox', { name: 'Name' }), 'amount');
  await expect(ui.page.getByRole('alert')).toContainText('"amount" is taken');

  await ui.type(ui.number('amount', ui.knob('amount')), '999');
  await ui.type(ui.number('point y', ui.knob('point')), '-25');
  await ui.type(ui.number('vector w', ui.knob('vector')), '1/4');
  await ui.knob('enabled').getByRole('checkbox').click();
  await ui.knob('tint').getByText('#ffffff').click();
  await ui.type(ui.page.getByRole('textbox', { name: 'Hex' }), '#ff8000');
  await ui.type(ui.number('Alpha', ui.page.getByRole('dialog')), '0.2');
  await ui.save();
  expect(studio.readJson(FILE).knobs).toMatchObject({
    amount: { value: 10 },
    point: { value: [0, -25] },
    vector: { value: [0, 0, 0, 0.25] },
    tint: { value: '#ff800033' },
    enabled: { value: false },
  });
});
