import type { Effect } from '#shared/document/schema';
import { GraphDriver } from './support/graph';
import { expect, test } from './support/studio';

const FILE = 'expression.sparkloom';

const NODES = {
  spawn: { kind: 'output.spawnPosition', at: [0, 0] },
  life: { kind: 'output.initLife', in: { life: 2 }, at: [0, 110] },
  push: { kind: 'output.addForce', at: [720, 0] },
};

test('writes a force, mends a mistake, and loses no wire on the way', async ({ studio }) => {
  studio.write(FILE, { sparkloom: 1, systems: [{ id: 'sparks', emitter: { rate: 5 }, nodes: NODES }] });
  const page = await studio.start(FILE);
  const graph = new GraphDriver(page);
  await expect(graph.nodes()).toHaveCount(3);
  const source = page.getByRole('textbox', { name: 'Source' });
  const inspector = page.getByRole('group', { name: 'Expression' });

  const root = await graph.addNode('sqrt');
  await expect(graph.value(`${root}.function`)).toContainText('sqrt');
  const code = await graph.addNode('expression');
  await graph.wire(`${code}.force`, 'push.force');
  await graph.wire(`${root}.out`, `${code}.pull`);
  await graph.type(`${code}.center`, '70');
  await graph.select(code);
  const starter = await source.inputValue();

  await test.step('a mistake is marked at its place', async () => {
    await source.fill(starter.replace('position', 'positon'));
    await expect(inspector.locator('mark')).toHaveText('positon');
    const message = inspector.getByRole('button', { name: /^Line 5, column 20: .*"position"/ });
    await expect(message).toBeVisible();
    await page.screenshot({ path: test.info().outputPath('mistake.png') });
    await message.click();
    await page.keyboard.type('position');
    await expect(source).toHaveValue(starter);
    await expect(source).toHaveAttribute('aria-invalid', 'false');
  });

  await test.step('a port that vanishes keeps its wire, and comes back with its value', async () => {
    await source.fill('out force = velocity;');
    await expect(graph.input(`${code}.center`)).toHaveCount(0);
    await expect(graph.input(`${code}.pull`)).toHaveAttribute('data-from', `${root}.out`);
    await expect(inspector.getByText('has no input "pull"')).toBeVisible();
    await source.fill(`${starter}in lift = 5;`);
    await expect(graph.value(`${code}.lift`)).toContainText('5');
    await expect(graph.value(`${code}.center`)).toContainText('70');
  });

  await test.step('a renamed port takes its wire along, and the typing undoes in one step', async () => {
    await source.blur();
    await source.fill(`${starter.replaceAll('pull', 'strength')}in lift = 5;`);
    await expect(graph.input(`${code}.strength`)).toHaveAttribute('data-from', `${root}.out`);
    await page.keyboard.type(' // Up.');
    await page.keyboard.press('ControlOrMeta+S');
    const saved = () => (JSON.parse(studio.read(FILE)) as Effect).systems[0]!.nodes[code];
    await expect.poll(() => saved()?.in).toEqual({ center: [70, -100], strength: { from: `${root}.out` } });
    expect(saved()?.options?.source).toContain('in lift = 5; // Up.');
    await page.screenshot({ path: test.info().outputPath('mended.png') });
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(source).toHaveValue(`${starter}in lift = 5;`);
    await expect(graph.input(`${code}.pull`)).toHaveAttribute('data-from', `${root}.out`);
  });
});
