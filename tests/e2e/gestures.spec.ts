import { dotSystem, effectOf } from './support/effects';
import { GraphDriver } from './support/graph';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

test('a gesture in a panel is one undo step, or none', async ({ studio }) => {
  const knobs = { power: { type: 'f32', value: 80, min: 0, max: 100 } };
  studio.write('dot.sparkloom', effectOf([dotSystem()], { knobs }));
  const ui = new WindowDriver(await studio.start('dot.sparkloom'));
  await expect(ui.figure('Live')).toHaveText('1');
  await ui.pause();

  await test.step('a click on nothing is no step', async () => {
    const { x, y } = await new GraphDriver(ui.page).emptySpot();
    await ui.page.mouse.click(x, y);
    await ui.number('Size').click();
    await ui.canvas.click({ position: { x: 20, y: 20 } });
    await ui.page.getByTitle("Drag to place this system's emitter").click();
    await ui.choose('Blend', 'normal');
    await ui.type(ui.number('Size'), '24');
    await expect(ui.button('Undo')).toBeDisabled();
    await expect(ui.unsaved).toBeHidden();
  });

  await test.step('Escape takes back a scrub or typed text, and text that is no number changes nothing', async () => {
    const size = ui.number('Size');
    await ui.startDrag(size, { x: 60, y: 0 });
    await expect(size).not.toHaveValue('24');
    await ui.page.keyboard.press('Escape');
    await ui.page.mouse.move(10, 10);
    await ui.page.mouse.up();
    await expect(size).toHaveValue('24');

    await size.click();
    await ui.page.keyboard.type('99');
    await ui.page.keyboard.press('Escape');
    await ui.type(size, '3 +');
    await expect(ui.page.getByRole('alert')).toContainText('"3 +" is not a usable number');
    await expect(size).toHaveValue('24');
    await expect(ui.button('Undo')).toBeDisabled();
  });

  await test.step('a 100-event drag is one undo step', async () => {
    for (const [part, events] of [
      [ui.number('Size'), 100],
      [ui.knob('power').getByRole('slider'), 10],
    ] as const) {
      const before = (await part.getAttribute('aria-valuenow'))!;
      await ui.drag(part, { x: -100, y: 0 }, events);
      const after = (await part.getAttribute('aria-valuenow'))!;
      expect(Number(after)).toBeLessThan(Number(before));

      await ui.undo();
      await expect(part).toHaveAttribute('aria-valuenow', before);
      await expect(ui.button('Undo')).toBeDisabled();
      await ui.page.keyboard.press('ControlOrMeta+Shift+Z');
      await expect(part).toHaveAttribute('aria-valuenow', after);
      await ui.undo();
    }
  });

  await test.step('saving while typing saves what was typed', async () => {
    await ui.number('Size').click();
    await ui.page.keyboard.type('31');
    await ui.page.keyboard.press('ControlOrMeta+S');
    await expect.poll(() => studio.readJson('dot.sparkloom').systems[0].sprite.size).toBe(31);
  });
});
