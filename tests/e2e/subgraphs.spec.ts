import type { Effect } from '#shared/document/schema';
import { GraphDriver } from './support/graph';
import { expect, type Studio, test } from './support/studio';

const FILE = 'gusts.sparkloom';
const EFFECT: Effect = {
  sparkloom: 1,
  systems: [
    {
      id: 'leaves',
      capacity: 64,
      emitter: { rate: 5 },
      nodes: {
        chance: { kind: 'gen.randomRange', in: { max: 40 }, at: [0, 0] },
        wind: { kind: 'field.directional', in: { strength: { from: 'chance.out' } }, at: [220, 0] },
        push: { kind: 'output.addForce', in: { force: { from: 'wind.force' } }, at: [460, 0] },
        spawn: { kind: 'output.spawnPosition', at: [680, 0] },
        life: { kind: 'output.initLife', at: [460, 90] },
      },
    },
  ],
};

async function open(studio: Studio, effect: Effect) {
  studio.write(FILE, effect);
  const page = await studio.start(FILE);
  const graph = new GraphDriver(page);
  await expect(graph.nodes()).toHaveCount(5);
  await page.getByRole('button', { name: 'Pause' }).click();
  await graph.frameAll();
  const saved = async (): Promise<Effect> => {
    const before = studio.read(FILE);
    await page.keyboard.press('ControlOrMeta+S');
    await expect.poll(() => studio.read(FILE)).not.toBe(before);
    return studio.readJson(FILE);
  };
  return { page, graph, saved };
}

test('nodes are grouped, given ports, used twice, mended from a problem and ungrouped', async ({
  studio,
}) => {
  const { page, graph, saved } = await open(studio, EFFECT);
  const breadcrumb = page.getByRole('navigation', { name: 'Breadcrumb' });
  const section = page.getByRole('group', { name: /^(Subgraph|For all its uses)$/ });
  const rename = async (field: string, name: string) => {
    await section.getByLabel(field).first().fill(name);
    await page.keyboard.press('Enter');
  };

  await graph.select('chance');
  await page.keyboard.down('Shift');
  await graph.select('wind');
  await page.keyboard.up('Shift');
  await page.keyboard.press('ControlOrMeta+G');
  await expect(graph.input('push.force')).toHaveAttribute('data-from', 'subgraph.force');
  await rename('Subgraph name', 'Gust');

  const header = await graph.headerOf('subgraph');
  await page.mouse.dblclick(header.x, header.y);
  await expect(breadcrumb).toHaveText(/leaves\s*Gust/);
  await graph.frameAll();
  await graph.drag(await graph.centerOf(graph.input('chance.max')), await graph.headerOf('inputs'));
  await rename('Port name', 'peak');
  await expect(graph.input('chance.max')).toHaveAttribute('data-from', 'inputs.peak');
  await graph.type('chance.min', '5');

  await breadcrumb.getByRole('button', { name: 'leaves' }).click();
  await expect(graph.value('subgraph.peak')).toHaveText('40');
  expect(await graph.addNode('Gust')).toBe('gust');
  await graph.type('gust.peak', '90');
  await graph.select('gust');
  const { subgraphs, systems } = await saved();
  expect(subgraphs).toMatchObject({
    Gust: { inputs: [{ name: 'peak', type: 'f32', default: 40 }], nodes: { chance: { in: { min: 5 } } } },
  });
  expect(systems[0]!.nodes.gust).toMatchObject({ kind: 'subgraph.Gust', in: { peak: 90 } });

  await page.keyboard.press('ControlOrMeta+C');
  await page.keyboard.press('E');
  await expect(breadcrumb).toContainText('2 uses');
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByText('The subgraph "Gust" cannot hold itself.')).toBeVisible();
  await expect(graph.nodes()).toHaveCount(4);

  await section.getByRole('combobox', { name: 'Port type' }).first().click();
  await page.getByRole('option', { name: 'bool' }).click();
  await breadcrumb.getByRole('button', { name: 'leaves' }).click();
  await page
    .getByRole('button', { name: /chance.*takes the type/ })
    .first()
    .click();
  await expect(graph.node('chance')).toHaveAttribute('aria-current', 'true');
  await page.keyboard.press('ControlOrMeta+Z');

  await graph.canvas.press('Shift+E');
  await graph.select('subgraph');
  await page.keyboard.press('ControlOrMeta+Shift+G');
  await expect(graph.input('push.force')).toHaveAttribute('data-from', 'wind.force');
  await expect(graph.value('chance.max')).toHaveText('40');
});

test('a frame carries what lies in it, and a comment is typed, resized and copied', async ({ studio }) => {
  const notes = { why: { text: 'Each leaf gets <b>its own</b> push.', near: 'chance' } };
  const { page, graph, saved } = await open(studio, {
    ...EFFECT,
    systems: [{ ...EFFECT.systems[0]!, notes }],
  });
  const note = (id: string) => graph.canvas.locator(`[data-note="${id}"]`);
  await expect(note('why')).toHaveText(notes.why.text);

  await graph.select('chance');
  await page.keyboard.down('Shift');
  await graph.select('wind');
  const why = await graph.centerOf(note('why'));
  await page.mouse.click(why.x, why.y);
  await page.keyboard.up('Shift');
  await page.keyboard.press('Shift+F');
  await page.getByLabel('Frame name').fill('Wind');
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: 'Green' }).check();
  await graph.frameAll();

  const frame = await graph.boxOf(note('frame'));
  const grip = { x: frame.x + frame.width / 2, y: frame.y + 10 };
  await graph.drag(grip, { x: grip.x - 30, y: grip.y });
  await expect(graph.node('wind')).not.toHaveAttribute('data-at', '220,0');
  await expect(graph.node('push')).toHaveAttribute('data-at', '460,0');

  const spawn = await graph.boxOf(graph.node('spawn'));
  await page.mouse.move(spawn.x, spawn.y - 70);
  await page.keyboard.press('C');
  await page
    .getByRole('textbox', { name: 'Comment' })
    .fill('All leaves start at the emitter, and the wind does the rest.');
  await page.keyboard.press('Escape');
  const comment = await graph.boxOf(note('comment'));
  const corner = { x: comment.x + comment.width - 2, y: comment.y + comment.height - 2 };
  await graph.drag(corner, { x: corner.x - comment.width / 2, y: corner.y });
  expect((await graph.boxOf(note('comment'))).height).toBeGreaterThan(comment.height);
  await page.keyboard.press('ControlOrMeta+Z');

  const [system] = (await saved()).systems;
  expect(system!.notes).toMatchObject({
    frame: { frame: 'Wind', color: 'green' },
    comment: { text: expect.stringMatching(/^All leaves/) },
  });
  expect(system!.nodes.wind!.at![0] - system!.nodes.chance!.at![0]).toBe(220);
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(note('comment')).toHaveCount(0);

  await page.keyboard.press('L');
  const laid = await graph.boxOf(note('frame'));
  await page.mouse.click(laid.x + laid.width / 2, laid.y + 10);
  await page.keyboard.press('ControlOrMeta+D');
  await expect(graph.nodes()).toHaveCount(7);
  await expect(note('why2')).toHaveText(notes.why.text);
  await page.keyboard.press('Delete');
  await expect(graph.canvas.locator('[data-note]')).toHaveCount(2);
});
