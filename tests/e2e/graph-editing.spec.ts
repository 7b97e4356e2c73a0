import type { Page } from '@playwright/test';
import type { Effect, GraphNode } from '#shared/document/schema';
import { GraphDriver } from './support/graph';
import { expectNews } from './support/news';
import { BLUE, colorAt, readPng, RED, solidPng } from './support/pixels';
import { expect, test } from './support/studio';

const BASE: Record<string, GraphNode> = {
  spawn: { kind: 'output.spawnPosition', at: [0, 0] },
  life: { kind: 'output.initLife', at: [0, 110] },
};
const effectWith = (nodes: Record<string, GraphNode>, rest: Partial<Effect> = {}): Effect => ({
  sparkloom: 1,
  ...rest,
  systems: [{ id: 'sparks', capacity: 16, emitter: { rate: 2 }, nodes: { ...BASE, ...nodes } }],
});
async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('wires with the mouse, and pastes into another effect', async ({ studio }) => {
  const nodes: Record<string, GraphNode> = {
    logo: { kind: 'shape.mask', options: { image: 'art' }, at: [220, 100] },
    wind: { kind: 'field.directional', in: { strength: { knob: 'power' } }, at: [220, -20] },
    push: { kind: 'output.addForce', in: { force: { from: 'wind.force' } }, at: [500, -20] },
  };
  const textures = { art: { file: 'art.png' } };
  studio.write('art.png', solidPng(2, RED));
  studio.write('a.sparkloom', effectWith(nodes, { knobs: { power: { type: 'f32', value: 40 } }, textures }));
  studio.write('far/art.png', solidPng(2, BLUE));
  studio.write(
    'far/b.sparkloom',
    effectWith({}, { knobs: { power: { type: 'bool', value: true } }, textures }),
  );
  const page = await studio.start('a.sparkloom');
  const graph = new GraphDriver(page);
  await expect(graph.nodes()).toHaveCount(5);
  const corner = await graph.boxOf(graph.node('push'));
  const below = { x: corner.x + 20, y: corner.y + 130 };

  await test.step('a loose wire searches what fits, and one undo takes back both', async () => {
    await graph.drag(await graph.centerOf(graph.output('wind.force')), below);
    await graph.search.fill('kill if');
    await expect(page.getByRole('option', { name: /^Kill if/ })).toHaveCount(0);
    await graph.search.fill('times');
    await press(page, 'Enter');
    await expect(graph.input('mul.a')).toHaveAttribute('data-from', 'wind.force');
    await press(page, 'ControlOrMeta+Z');
    await expect(graph.nodes()).toHaveCount(5);
  });

  await test.step('a node dropped on a wire goes into it, and comes out again', async () => {
    await page.mouse.dblclick(below.x, below.y);
    await graph.search.fill('multiply');
    await press(page, 'Enter');
    const end = await graph.centerOf(graph.input('push.force'));
    await graph.drag(await graph.headerOf('mul'), { x: end.x - 50, y: end.y - 20 });
    await expect(graph.input('mul.a')).toHaveAttribute('data-from', 'wind.force');
    await expect(graph.input('push.force')).toHaveAttribute('data-from', 'mul.out');
    await expect(graph.node('push')).toHaveAttribute('data-at', '652,-20');
    await press(page, 'B');
    await expect(graph.node('mul')).toContainText('bypassed');
    await press(page, 'Shift+Delete');
    await expect(graph.input('push.force')).toHaveAttribute('data-from', 'wind.force');
  });

  await test.step('a cut travels with its knob and its image', async () => {
    const wind = await graph.boxOf(graph.node('wind'));
    const logo = await graph.headerOf('logo');
    await graph.drag({ x: wind.x - 20, y: wind.y + 4 }, { x: (await graph.headerOf('push')).x, y: logo.y });
    await press(page, 'ControlOrMeta+X');
    await expect(graph.nodes()).toHaveCount(2);
    await press(page, 'ControlOrMeta+S');
    await expectNews(page, 'Saved a.sparkloom');
    await studio.answerDialog('far/b.sparkloom', () => press(page, 'ControlOrMeta+O'));
    await expect(page.getByRole('checkbox', { name: 'power' })).toBeVisible();
    await graph.canvas.focus();
    await press(page, 'ControlOrMeta+V');
    await expect(graph.selected()).toHaveCount(3);
    await press(page, 'ControlOrMeta+S');
    await expect
      .poll(() => studio.readJson('far/b.sparkloom'))
      .toMatchObject({
        knobs: { power: { value: true }, power2: { value: 40 } },
        textures: { art: { file: 'art.png' }, art2: { file: 'textures/art.png' } },
        systems: [{ nodes: { logo: { options: { image: 'art2' } }, push: { in: nodes.push!.in } } }],
      });
    expect(colorAt(readPng(studio.path('far/textures/art.png')), 1, 1)).toEqual(RED);
  });
});

test('is worked from the keyboard alone, and from the minimap', async ({ studio }) => {
  studio.write('a.sparkloom', effectWith({ far: { kind: 'gen.randomRange', at: [3000, 0] } }));
  const page = await studio.start('a.sparkloom');
  const graph = new GraphDriver(page);
  await expect(graph.nodes()).toHaveCount(3);
  const area = (await graph.canvas.boundingBox())!;
  const isInView = async (id: string) => {
    const { x } = await graph.headerOf(id);
    return x > area.x && x < area.x + area.width;
  };
  expect([await isInView('spawn'), await isInView('far')]).toEqual([true, false]);
  const map = (await page.getByRole('img', { name: 'Minimap' }).boundingBox())!;
  const y = map.y + map.height / 2;
  await graph.drag({ x: map.x + 10, y }, { x: map.x + map.width - 30, y });
  expect([await isInView('spawn'), await isInView('far')]).toEqual([false, true]);

  await press(page, 'ArrowRight', 'ControlOrMeta+ArrowDown');
  await expect(graph.node('far')).toHaveAttribute('data-at', '3000,8');
  await press(page, 'Enter');
  await page.keyboard.type('0.5\n');
  await expect(graph.value('far.min')).toHaveText(/0\.5/);

  const choose = async (name: RegExp) => {
    await expect(page.getByRole('menuitem', { name })).toBeVisible();
    await page.getByRole('menuitem', { name }).press('Enter');
  };
  await press(page, 'W');
  await choose(/^out/);
  await choose(/^life\.life/);
  await expect(graph.input('life.life')).toHaveAttribute('data-from', 'far.out');
  await expect(graph.canvas).toBeFocused();
  await press(page, 'ArrowLeft');
  await expect(graph.selected()).toHaveAttribute('data-node', 'spawn');
  expect(await isInView('spawn')).toBe(true);

  for (const count of [5, 7]) {
    await press(page, 'Shift+A');
    await page.keyboard.type('fade\n');
    await expect(graph.nodes()).toHaveCount(count);
  }
  await expect(graph.input('writeAlpha.alpha')).toHaveAttribute('data-from', 'mul.out');
  await press(page, 'ControlOrMeta+D');
  await expect(graph.nodes()).toHaveCount(8);
  await press(page, 'Delete', 'L');
  await expect(graph.node('far')).not.toHaveAttribute('data-at', '3000,8');
  await expect(page.getByRole('img', { name: 'Minimap' })).toBeHidden();
  await press(page, 'ControlOrMeta+Z');
  await expect(graph.node('far')).toHaveAttribute('data-at', '3000,8');
  await expect(graph.nodes()).toHaveCount(7);
});
