import { expectAccessible } from './support/axe';
import { dotSystem, effectOf } from './support/effects';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

test('the keyboard reaches problems and panels, keys do not clash, and axe finds nothing', async ({
  studio,
}) => {
  const far = { far: { kind: 'output.drag', in: { drgg: 1 }, at: [4000, 3000] } };
  const knobs = { size: { type: 'f32', value: 1, min: 2, max: 0 } };
  studio.write(
    'bad.sparkloom',
    effectOf([dotSystem('a', { capacity: 0 }), dotSystem('b', {}, far)], { knobs }),
  );
  const page = await studio.start('bad.sparkloom');
  const ui = new WindowDriver(page);
  await expect(ui.panel('Problems').getByRole('listitem')).toHaveCount(3);

  await test.step('a problem leads to its knob, its setting or its node', async () => {
    await page.keyboard.press('F8');
    await expect(ui.knob('size').locator(':focus')).toHaveAttribute('aria-expanded', 'true');
    await page.keyboard.press('F8');
    await expect(ui.number('Capacity')).toBeFocused();
    await ui.tab('Graph').click({ button: 'middle' });
    await ui.panel('Problems').getByRole('button').nth(1).focus();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    const graph = page.getByLabel('Node graph');
    await expect(graph).toBeFocused();
    const [x, y, scale] = (await graph.getAttribute('data-viewport'))!.split(',').map(Number);
    const { width, height } = (await graph.boundingBox())!;
    for (const share of [((4000 + x!) * scale!) / width, ((3000 + y!) * scale!) / height])
      expect(Math.abs(share - 0.5)).toBeLessThan(0.5);
    await expect(ui.panel('Inspector')).toContainText('Drag');
  });

  const neighbours = [
    ['Systems', 'Library'],
    ['Frames', 'Page'],
    ['Effects', 'Output'],
  ];
  for (const [index, names] of neighbours.entries()) {
    await test.step(`workspace ${index + 1}`, async () => {
      await page.keyboard.press(`ControlOrMeta+${index + 1}`);
      const [panel, next] = names.map((name) => ui.panel(name));
      await panel!.locator('button:enabled').first().focus();
      await page.keyboard.press('F6');
      await expect(next!).toBeFocused();
      await page.keyboard.press('Shift+F6');
      await expect(panel!).toBeFocused();

      expect(await expectAccessible(page)).toContain('color-contrast');

      await page.keyboard.press('?');
      const sheet = page.getByRole('dialog', { name: 'Shortcuts' });
      await expect(sheet).toContainText('Redo');
      const keys = await sheet
        .locator('kbd')
        .evaluateAll((caps) =>
          caps.map(
            (cap) => `${cap.textContent} ${cap.closest<HTMLElement>('[data-within]')?.dataset.within}`,
          ),
        );
      expect(keys.filter((key, at) => keys.indexOf(key) !== at)).toEqual([]);
      await page.keyboard.press('Escape');
      await expect(sheet).toBeHidden();
    });
  }
});
