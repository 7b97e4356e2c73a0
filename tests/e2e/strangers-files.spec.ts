import { readdirSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { countingServer } from '../support/counting-server';
import { effectNamed } from '../support/named-effect';
import { GraphDriver } from './support/graph';
import { solidPng, WHITE } from './support/pixels';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test("a stranger's names stay text, from the graph to the contact sheet and the stage", async ({
  context,
  studio,
}) => {
  const server = await countingServer();
  const name = `"><img class=odd src=${server.url} onerror=a()> ![](${server.url}) {{1+1}}`;
  const file = "&lt;b&gt; 'a'.sparkloom";
  studio.write(file, effectNamed(name));
  studio.write('dot.png', solidPng(1, WHITE));
  studio.write('a.sparkpack', {
    sparkpack: 1,
    name,
    targets: ['grid'],
    defaults: { size: [16, 16], frames: 2 },
    effects: [{ file, name, variants: { rows: { [name]: {} } } }, { file: server.url }],
  });
  const page = await studio.start(file);
  const [ui, graph] = [new WindowDriver(page), new GraphDriver(page)];
  async function expectAsText(part, text = name) {
    await expect(part.first()).toContainText(text);
    await expect(page.locator('.odd, img[src^="http"]')).toHaveCount(0);
  }

  await test.step('the graph, its panels and its menus', async () => {
    await expectAsText(page.getByRole('heading', { name: file }), file);
    await expectAsText(ui.panel('Systems'));
    await graph.frameAll();
    await graph.select(name);
    await expectAsText(ui.panel('Inspector'));
    await expectAsText(ui.panel('Knobs'));
    await ui.button('Apply preset').click();
    await expectAsText(page.getByRole('menuitem', { name }));
    await page.keyboard.press('Escape');
  });

  await test.step("an expression's comment, which is shown as its input's help", async () => {
    await graph.select('code');
    // Until the editor has coloured it, the whole line is one piece of text.
    await ui.panel('Inspector').locator('.view-line').first().getByText('pull', { exact: true }).hover();
    await expectAsText(page.getByRole('tooltip'));
  });

  await test.step('the stage', async () => {
    await ui.menu('View', 'Put this effect on the stage');
    await expectAsText(page.getByRole('region', { name: 'World', exact: true }).getByRole('heading'));
  });

  await test.step('a pack, and the page that it exports', async () => {
    await studio.answerDialog('a.sparkpack', () => page.keyboard.press('ControlOrMeta+O'));
    await expectAsText(page.getByRole('button', { name }));
    await studio.answerDialog('out', () => ui.button('Export pack').click());
    await expectAsText(page.getByRole('list', { name: 'Failures' }), server.url);
    const [clip] = studio.readJson('out/manifest.json').clips;
    const sheet = readdirSync(studio.path('out')).find((each) => each.endsWith('.html'));
    const reader = await context.newPage();
    await reader.goto(pathToFileURL(studio.path(`out/${sheet}`)).href);
    await expect(reader.locator('figcaption b')).toHaveText(clip.name);
    await expect(reader.locator('img')).toHaveCount(0);
  });

  expect(server.count()).toBe(0);
});
