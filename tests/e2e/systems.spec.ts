import { encode } from 'fast-png';
import { imageOf } from '../support/images';
import { dotSystem, effectOf, livingFor, painted } from './support/effects';
import { GraphDriver } from './support/graph';
import { BLUE, GREEN } from './support/pixels';
import { expect, type Studio, test } from './support/studio';
import { WindowDriver } from './support/window';

async function open(studio: Studio, systems: object[]) {
  const { page, file } = await studio.show(effectOf(systems));
  return { ui: new WindowDriver(page), saved: () => studio.readJson(file) };
}

test('systems are listed, ordered and set', async ({ studio }) => {
  await test.step('the last system draws in front', async () => {
    const opaque = { emitter: { mode: 'once', count: 50, position: [-100, 0] } };
    const { ui } = await open(studio, [
      dotSystem('red', opaque),
      dotSystem('green', opaque, painted('#00ff00')),
    ]);
    await ui.expectSpotAt({ x: -100, y: 0 }, 'green');
    await ui.system('red').dragTo(ui.system('green'));
    await ui.expectSpotAt({ x: -100, y: 0 }, 'red');
    await ui.system('green').click();
    await ui.page.keyboard.press('Alt+ArrowDown');
    await ui.expectSpotAt({ x: -100, y: 0 }, 'green');
  });

  await test.step('the inspector sets the emitter, and the badge says what each edit cost', async () => {
    const { ui, saved } = await open(studio, [dotSystem()]);
    await ui.choose('Mode', 'burst');
    await ui.type(ui.number('Interval'), '1/4');
    await expect(ui.cost).toHaveText('uniform');
    await ui.type(ui.number('Capacity'), '2^13');
    await expect(ui.cost).toHaveText('rebind');
    await ui.choose('Blend', 'add');
    await ui.type(ui.number('Duration'), '3 s');
    await ui.save();
    expect(saved().systems[0]).toMatchObject({
      capacity: 8192,
      blend: 'add',
      emitter: { mode: 'burst', interval: 0.25, duration: 3 },
    });

    await ui.number('Duration').click();
    await ui.page.keyboard.press('Backspace');
    await ui.page.keyboard.press('Enter');
    await ui.save();
    expect(saved().systems[0].emitter).not.toHaveProperty('duration');
  });

  await test.step('a texture is chosen and divided into frames', async () => {
    studio.write('sheet.png', encode(imageOf(32, 16, (x) => (x < 16 ? GREEN : BLUE))));
    const { ui } = await open(studio, [dotSystem('dot', { sprite: {} }, painted('#ffffff'))]);

    await studio.answerDialog('sheet.png', () => ui.button('Choose texture').click());
    await ui.expectSpotAt({ x: -108, y: 0 }, 'green');
    await ui.expectSpotAt({ x: -92, y: 0 }, 'blue');
    await ui.type(ui.number('Columns'), '2');
    await ui.choose('Play mode', 'hold');
    await ui.showStep(1);
    await ui.expectSpotAt({ x: -100, y: 0 }, 'green');
    await ui.showStep(30);
    await ui.expectSpotAt({ x: -100, y: 0 }, 'blue');
  });

  await test.step('a problem leads to its system and node', async () => {
    const faulty = dotSystem('faulty', {}, livingFor({ knob: 'gone' }));
    const { ui } = await open(studio, [dotSystem(), faulty]);
    await expect(ui.panel('Preview')).toContainText('has errors');
    await ui.panel('Problems').getByRole('button', { name: 'gone' }).click();
    await expect(ui.system('faulty')).toHaveAttribute('aria-current', 'true');
    await expect(new GraphDriver(ui.page).node('life')).toHaveAttribute('aria-current', 'true');

    await ui.button('Life options').click();
    await ui.menu('Reset to default');
    await expect(ui.panel('Problems')).toContainText('No problems');
    await ui.expectSpotAt({ x: -100, y: 0 });
  });

  await test.step('systems are added, renamed and removed', async () => {
    const { ui } = await open(studio, [dotSystem()]);
    await ui.button('Add system').click();
    await expect(ui.system('particles')).toHaveAttribute('aria-current', 'true');
    await expect(ui.system('particles')).toContainText(/[1-9]/);

    await ui.system('particles').dblclick();
    await ui.page.keyboard.type('dot\n');
    await expect(ui.page.getByRole('alert')).toContainText('"dot" is taken');
    await ui.page.keyboard.press('F2');
    await ui.page.keyboard.type('spray\n');
    await expect(ui.system('spray')).toHaveAttribute('aria-current', 'true');
    await ui.undo();
    await expect(ui.system('particles')).toHaveAttribute('aria-current', 'true');

    await ui.system('dot').click({ button: 'right' });
    await ui.menu('Remove system');
    await expect.poll(async () => (await ui.spot()).area).toBe(0);
    await ui.button('Remove system').click();
    await expect(ui.panel('Systems')).toContainText('Press + to add one');
    await expect(ui.figure('Live')).toHaveText('0');
    await ui.undo();
    await ui.undo();
    await ui.expectSpotAt({ x: -100, y: 0 });
  });
});
