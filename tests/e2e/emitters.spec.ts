import { dotSystem, effectOf } from './support/effects';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

const FILE = 'emitters.sparkloom';

test('an emitter is put on a path, made to repeat, and given a child that follows its new name', async ({
  studio,
}) => {
  studio.write(FILE, effectOf([dotSystem('rocket'), dotSystem('sparks')]));
  const ui = new WindowDriver(await studio.start(FILE));
  // A paused preview plays each edit from the start, however late its code is ready.
  await ui.showStep(0);

  await ui.system('sparks').click();
  await ui.choose('Mode', 'child');
  await expect(ui.cost).toHaveText('recompile');
  await ui.system('rocket').click();
  await ui.choose('Mode', 'flow');
  await ui.choose('Repeat', 'timed');
  await expect(ui.number('Duration')).toHaveValue('1');
  await ui.choose('Path', 'circle');
  await ui.type(ui.number('Speed'), '0');
  await ui.type(ui.number('Offset'), '0.25');
  await expect(ui.cost).toHaveText('uniform');
  await ui.button('Step').click();
  await expect(ui.figure('Time')).toHaveText('0.02 s');
  await ui.page.keyboard.press('R');
  await expect(ui.figure('Time')).toHaveText('0.00 s');
  await ui.button('Step').click({ clickCount: 10 });
  // A quarter of the way round a circle of 100 px, from the dot's own place.
  await ui.expectSpotAt({ x: -100, y: 100 });

  await ui.system('rocket').dblclick();
  await ui.page.keyboard.type('shell\n');
  await ui.page.keyboard.press('ControlOrMeta+S');
  await expect
    .poll(() => studio.readJson(FILE).systems.map(({ emitter }) => emitter))
    .toMatchObject([{ repeat: 'timed', duration: 1, path: 'circle', pathOffset: 0.25 }, { parent: 'shell' }]);
  await expect(ui.panel('Problems')).not.toContainText('is no system');
});
