import type { Page } from '@playwright/test';
import { dotSystem, effectOf } from './support/effects';
import { GraphDriver } from './support/graph';
import { expect, test } from './support/studio';
import { untilLaidOut, WindowDriver } from './support/window';

const PREFERENCES = '.config/preferences.json';

async function fromPalette(page: Page, ...queries: string[]) {
  await page.keyboard.press('ControlOrMeta+K');
  for (const query of queries) {
    await page.getByRole('combobox', { name: 'Search commands' }).fill(query);
    await page.keyboard.press('Enter');
  }
  await expect(page.getByRole('dialog', { name: 'Command palette' })).toBeHidden();
}

test('panels move, close and come back, and a later start finds them so', async ({ studio }) => {
  studio.write('dot.sparkloom', effectOf([dotSystem()]));
  studio.write(PREFERENCES, { anglesInDegrees: true, layout: { root: 'damaged' } });
  const page = await studio.start('dot.sparkloom');
  const ui = new WindowDriver(page);
  const boxOf = async (name: 'Preview' | 'Inspector' | 'Systems') => (await ui.panel(name).boundingBox())!;
  await ui.showStep(1);
  const canvas = await ui.canvas.elementHandle();

  await test.step('a dragged preview keeps its canvas and its picture', async () => {
    const [from, to] = [(await ui.tab('Preview').boundingBox())!, await boxOf('Inspector')];
    await ui.drag(ui.tab('Preview'), { x: to.x + to.width / 2 - from.x, y: to.height / 2 });
    await expect(ui.panel('Inspector')).toBeHidden();
    await expect.poll(() => boxOf('Preview')).toMatchObject({ x: to.x });
    expect(await ui.canvas.evaluate((shown, before) => shown === before, canvas)).toBe(true);
    await ui.expectSpotAt({ x: -100, y: 0 });
  });

  await test.step('a hidden panel keeps its commands, and a hidden preview waits', async () => {
    await ui.tab('Inspector').click();
    await page.keyboard.press('Space');
    await expect(page.getByRole('button', { name: 'Pause', includeHidden: true })).toBeAttached();
    await ui.tab('Systems').click({ button: 'middle' });
    await expect(ui.panel('Systems')).toBeHidden();
    await page.keyboard.press('F2');
    await expect(page.getByRole('textbox', { name: 'System name' })).toBeFocused();
    await page.keyboard.press('Escape');
    await fromPalette(page, 'panels', 'hide knobs');
    await expect(ui.panel('Knobs')).toBeHidden();
    await expect(page.locator('output[aria-label=Time]')).toHaveText('0.02 s');
    await page.keyboard.press('Space');
  });

  await test.step('one panel fills the window for a while', async () => {
    await ui.tab('Preview').click();
    await page.keyboard.press('Shift+Space');
    await expect.poll(async () => (await boxOf('Preview')).width).toBe(1440);
    await page.keyboard.press('Shift+Space');
    await expect(ui.panel('Systems')).toBeVisible();
    await untilLaidOut(page);
  });

  await test.step('the layout and the recent commands are remembered, in a smaller window too', async () => {
    const { width } = await boxOf('Preview');
    await expect
      .poll(() => studio.readJson(PREFERENCES))
      .toMatchObject({
        anglesInDegrees: true,
        layout: { closed: expect.arrayContaining(['knobs']) },
      });
    await expect.poll(() => studio.read(PREFERENCES), 'the last change').toMatch(/"activeView": ?"preview"/);
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.reload();
    await expect(ui.title).toHaveText('dot.sparkloom');
    await expect.poll(() => boxOf('Preview')).toMatchObject({ width, x: 1280 - width });
    await expect(ui.panel('Knobs')).toBeHidden();
    await page.keyboard.press('ControlOrMeta+K');
    await expect(page.getByRole('option').first()).toHaveAccessibleName('Show knobs');
    await page.keyboard.press('Escape');
    await fromPalette(page, 'reset layout');
    await expect(ui.panel('Knobs')).toBeVisible();
    await expect(ui.panel('Inspector')).toBeVisible();
    await untilLaidOut(page);
  });

  await test.step('in that window the preview stands beside the graph, whose search no panel covers', async () => {
    const graph = new GraphDriver(page);
    const [preview, canvas] = [await boxOf('Preview'), (await graph.canvas.boundingBox())!];
    expect(preview.x + preview.width).toBeLessThanOrEqual(canvas.x);
    expect(Math.min(preview.height, canvas.height)).toBeGreaterThan(400);
    await page.mouse.dblclick(canvas.x + canvas.width - 8, canvas.y + canvas.height - 4);
    await graph.search.fill('gravity');
    await page.getByRole('option', { name: /^Gravity/ }).click();
    await expect(graph.node('gravity')).toBeAttached();
  });

  await test.step('Delete in another panel is not meant for the selected node', async () => {
    const graph = new GraphDriver(page);
    await ui.tab('Library').click();
    await page.keyboard.press('Delete');
    await expect(graph.node('gravity')).toBeAttached();
    await graph.select('gravity');
    await page.keyboard.press('Delete');
    await expect(graph.node('gravity')).not.toBeAttached();
  });
});
