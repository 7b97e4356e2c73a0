import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator } from '@playwright/test';
import { createServer } from 'vite';
import { DIST, ROOT } from '../../build/paths.js';
import { samplesOf } from '../support/manual';
import { GraphDriver } from './support/graph';
import { countPixels, screenshotOf } from './support/pixels';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

test('the steps of docs/tutorial.md lead from the start screen to a page', async ({ studio, browser }) => {
  const page = await studio.start();
  const [ui, graph] = [new WindowDriver(page), new GraphDriver(page)];
  const set = (label: string, value: string) => ui.type(ui.number(label), value);

  async function illustrate(name: string, part: Locator) {
    if (process.env.SPARKLOOM_PICTURES)
      await part.screenshot({ path: join(ROOT, `docs/images/tutorial-${name}.png`) });
  }

  await test.step('start, and make it a fountain', async () => {
    await ui.button('Empty effect').click();
    // The example behind the start screen has a node of that name too.
    await expect(ui.title).toHaveText('Untitled');
    await graph.select('spread');
    await page.keyboard.press('Delete');
    await expect(graph.node('spread')).not.toBeAttached();
    const cone = await graph.addByTyping('cone', 'gen.cone');
    await expect(graph.input('launch.vel')).toHaveAttribute('data-from', `${cone}.out`);
    await expect(graph.node(cone)).toHaveAttribute('data-at', '240,0');
    await set('Spread', '0.9');
    await set('Speed min', '200');
    await set('Speed max', '300');
    await graph.addByTyping('gravity', 'field.gravity');
    await ui.type(ui.number('Go to', ui.panel('Timeline')), '2');
    await expect(ui.figure('Time')).toHaveText('2.00 s');
    await page.keyboard.press('Z');
    await expect(ui.figure('Zoom')).not.toHaveText('100%');
  });

  await test.step('give it a look', async () => {
    await ui.button('Built-in textures').click();
    await ui.button('star').click();
    await expect(ui.panel('Library').getByRole('listitem', { name: 'star' })).toContainText('on particles');
    await page.keyboard.press('Escape');
    await set('Size', '24');
    await ui.choose('Blend', 'add');
    await graph.addByTyping('gradient over life', 'gen.gradientOverLife');
    await ui.button('Magic').click();
  });

  await test.step('draw a wire', async () => {
    const turn = await graph.addByTyping('start rotation', 'output.initRotation');
    const port = await graph.centerOf(graph.input(`${turn}.rot`));
    const chance = await graph.addByTyping('random number', 'gen.randomRange', () =>
      graph.drag(port, { ...port, x: port.x - 40 }),
    );
    await set('Max', 'tau');
    await expect(graph.input(`${turn}.rot`)).toHaveAttribute('data-from', `${chance}.out`);
    await page.keyboard.press('L');
    await illustrate('graph', graph.canvas);
  });

  await test.step('add a knob', async () => {
    await ui.number('Rate').click({ button: 'right' });
    await ui.menu('Promote to knob');
    await ui.drag(ui.knob('rate').getByRole('slider'), { x: 20, y: 0 }, 2);
    await expect(ui.cost).toHaveText('uniform');
    await expect(ui.panel('Problems')).toContainText('No problems');
  });

  await test.step('save and export', async () => {
    await studio.answerDialog('out/stars.sparkloom', () => page.keyboard.press('ControlOrMeta+S'));
    await expect(ui.unsaved).toBeHidden();
    await ui.button('Export flipbook').click();
    const dialog = ui.exportDialog;
    for (const name of ['Live runtime', 'PixiJS']) await dialog.getByRole('checkbox', { name }).check();
    await illustrate('export', dialog);
    // Only to bake less.
    await ui.type(ui.number('Frame rate', dialog), '1');
    await studio.answerDialog('out', () => ui.button('Choose folder').click());
    await ui.button('Export').click();
    await expect(dialog.getByRole('img', { name: 'Baked flipbook' })).toBeVisible();
    await ui.button('Done').click();
  });

  await test.step('play it live', async () => {
    // In the checkout, where the package finds itself by its name.
    const root = mkdtempSync(join(DIST, 'tutorial-'));
    cpSync(studio.path('out'), root, { recursive: true });
    writeFileSync(join(root, 'index.html'), samplesOf('docs/tutorial.md', 'html')[0]);
    const server = await createServer({
      root,
      cacheDir: join(root, '.vite'),
      logLevel: 'error',
      server: { port: 0 },
    });
    const game = await browser.newPage();
    try {
      await game.goto((await server.listen()).resolvedUrls!.local[0]);
      const litPixels = async () =>
        countPixels(await screenshotOf(game.locator('canvas')), (_red, _green, blue) => blue > 100);
      await expect.poll(litPixels).toBeGreaterThan(4000);
      await illustrate('stars', game.locator('canvas'));
      await game.getByRole('slider').fill('0');
      await expect.poll(litPixels).toBe(0);
    } finally {
      await game.close();
      await server.close();
      rmSync(root, { recursive: true });
    }
  });
});
