import type { Page } from '@playwright/test';
import { connectRpc } from '#shared/host-rpc';
import type { MenuBar, MenuListener } from '#shared/native-menu';
import { expectAccessible } from './support/axe';
import { GraphDriver } from './support/graph';
import { expect, test } from './support/studio';
import { dotSystem, effectOf, WindowDriver } from './support/window';

const PREFERENCES = '.config/preferences.json';
const tab = (page: Page, name: string) => page.getByRole('tab', { name, exact: true });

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
    const [from, to] = [(await tab(page, 'Preview').boundingBox())!, await boxOf('Inspector')];
    await ui.drag(tab(page, 'Preview'), { x: to.x + to.width / 2 - from.x, y: to.height / 2 });
    await expect(ui.panel('Inspector')).toBeHidden();
    expect((await boxOf('Preview')).x).toBe(to.x);
    expect(await ui.canvas.evaluate((shown, before) => shown === before, canvas)).toBe(true);
    await ui.expectSpotAt({ x: -100, y: 0 });
  });

  await test.step('a hidden panel keeps its commands, and a hidden preview waits', async () => {
    await tab(page, 'Inspector').click();
    await page.keyboard.press('Space');
    await expect(page.getByRole('button', { name: 'Pause', includeHidden: true })).toBeAttached();
    await tab(page, 'Systems').click({ button: 'middle' });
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
    await tab(page, 'Preview').click();
    await page.keyboard.press('Shift+Space');
    await expect.poll(async () => (await boxOf('Preview')).width).toBe(1440);
    await page.keyboard.press('Shift+Space');
    await expect(ui.panel('Systems')).toBeVisible();
  });

  await test.step('the layout and the recent commands are remembered, in a smaller window too', async () => {
    const { width } = await boxOf('Preview');
    await expect
      .poll(() => JSON.parse(studio.read(PREFERENCES)))
      .toMatchObject({
        anglesInDegrees: true,
        layout: { closed: expect.arrayContaining(['knobs']) },
      });
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.reload();
    await expect.poll(() => boxOf('Preview')).toMatchObject({ width, x: 1280 - width });
    await expect(ui.panel('Knobs')).toBeHidden();
    await page.keyboard.press('ControlOrMeta+K');
    await expect(page.getByRole('option').first()).toHaveAccessibleName('Show knobs');
    await page.keyboard.press('Escape');
    await fromPalette(page, 'reset layout');
    await expect(ui.panel('Knobs')).toBeVisible();
    await expect(ui.panel('Inspector')).toBeVisible();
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
    await tab(page, 'Library').click();
    await page.keyboard.press('Delete');
    await expect(graph.node('gravity')).toBeAttached();
    await graph.select('gravity');
    await page.keyboard.press('Delete');
    await expect(graph.node('gravity')).not.toBeAttached();
  });
});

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
    await tab(page, 'Graph').click({ button: 'middle' });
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
      const [panel, next] = names.map((name) => page.getByRole('region', { name, exact: true }));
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

test('given a native menu bar, the window keeps it current and runs what is picked', async ({
  studio,
  page,
}) => {
  test.skip(test.info().project.name === 'electron', 'It stands in for the shell.');
  let bar: MenuBar | undefined;
  let receive: (message: Uint8Array) => Promise<void>;
  const shell = connectRpc<MenuListener>(
    {
      post: (message) =>
        void page.evaluate((detail) => dispatchEvent(new CustomEvent('shell', { detail })), [...message]),
      listen: (listener) => (receive = listener),
    },
    { showMenus: (shown: MenuBar) => void (bar = shown) },
  );
  await page.exposeFunction('toShell', (bytes: number[]) => receive(Uint8Array.from(bytes)));
  await page.addInitScript(`window.sparkloomMenuPort = {
    post: (message) => toShell([...message]),
    listen: (receive) => addEventListener('shell', ({ detail }) => receive(Uint8Array.from(detail))),
  }`);
  const undo = () => bar?.menus.find(({ title }) => title === 'Edit')?.items[0];

  studio.write('dot.sparkloom', effectOf([dotSystem()]));
  const ui = new WindowDriver(await studio.start('dot.sparkloom'));
  await ui.button('Pause').click();
  await expect.poll(undo).toMatchObject({ title: 'Undo', enabled: false, shortcut: 'Mod+Z' });
  await expect(page.getByRole('menubar')).toHaveCount(0);
  await ui.type(ui.number('Capacity'), '7');
  await expect.poll(undo).toMatchObject({ enabled: true });
  await shell.pickMenuItem('edit.undo');
  await expect(ui.unsaved).toBeHidden();
  await expect.poll(undo).toMatchObject({ enabled: false });
});
