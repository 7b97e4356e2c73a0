import { dotSystem, effectOf } from './support/effects';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

test('the generated code loads on demand, is highlighted, and cannot be edited', async ({ studio }) => {
  const ui = new WindowDriver((await studio.show(effectOf([dotSystem()]))).page);
  await ui.pause();
  expect(await ui.page.evaluate(() => 'MonacoEnvironment' in globalThis)).toBe(false);
  await ui.menu('View', 'Show generated code');
  const panel = ui.panel('Generated code');
  const linesOf = (name: string) => panel.getByRole('group', { name }).locator('.view-lines');
  for (const [name, words] of [
    ['WGSL', /struct|fn/],
    ['JavaScript', /spawn\(/],
  ] as const) {
    await panel.getByRole('tab', { name }).click();
    const lines = linesOf(name);
    await expect(panel.getByRole('group')).toHaveCount(1);
    await expect(lines).toContainText(words);
    const colorCount = () =>
      lines
        .locator('span span')
        .evaluateAll((tokens) => new Set(tokens.map((token) => getComputedStyle(token).color)).size);
    await expect.poll(colorCount).toBeGreaterThan(2);
    await lines.click({ position: { x: 20, y: 20 } });
    await ui.page.keyboard.type('zzz');
    await expect(
      ui.page.getByText('Edit the graph to change it').filter({ visible: true }).first(),
    ).toBeVisible();
    await expect(lines).not.toContainText('zzz');
  }

  await ui.page.setViewportSize({ width: 1920, height: 1080 });
  await expect(panel.getByRole('tablist')).toBeHidden();
  await expect(linesOf('WGSL')).toBeVisible();
  await expect(linesOf('JavaScript')).toBeVisible();
});
