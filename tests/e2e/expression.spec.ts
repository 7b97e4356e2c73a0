import { GraphDriver } from './support/graph';
import { expect, test } from './support/studio';

const FILE = 'expression.sparkloom';

const NODES = {
  spawn: { kind: 'output.spawnPosition', at: [0, 0] },
  life: { kind: 'output.initLife', in: { life: 2 }, at: [0, 110] },
  push: { kind: 'output.addForce', at: [720, 0] },
};

test('writes a force with help, mends a mistake, and loses no wire on the way', async ({ studio }) => {
  studio.write(FILE, { sparkloom: 1, systems: [{ id: 'sparks', emitter: { rate: 5 }, nodes: NODES }] });
  const page = await studio.start(FILE);
  const { keyboard } = page;
  const graph = new GraphDriver(page);
  await expect(graph.nodes()).toHaveCount(3);
  const source = page.getByRole('textbox', { name: 'Source' });
  const inspector = page.getByRole('group', { name: 'Expression' });
  const lines = inspector.locator('.view-lines');
  const replaceAll = async (text: string) => {
    await source.focus();
    await keyboard.press('ControlOrMeta+A');
    await keyboard.insertText(text);
  };

  const root = await graph.addNode('sqrt');
  await expect(graph.value(`${root}.function`)).toContainText('sqrt');
  const code = await graph.addNode('expression');
  await graph.wire(`${code}.force`, 'push.force');
  await graph.wire(`${root}.out`, `${code}.pull`);
  await graph.type(`${code}.center`, '70');
  await graph.select(code);
  const ports = 'in center = vec2(0, -100); in pull = 400;';

  await test.step('a name explains itself', async () => {
    await lines.getByText('position', { exact: true }).hover();
    await expect(page.getByRole('tooltip')).toContainText(/position:\svec2.*Where the particle is/);
  });

  await test.step('a mistake is marked at its place, and a completion mends it', async () => {
    await replaceAll(`${ports} out force = positon;`);
    await expect(inspector.locator('.squiggly-error')).toBeVisible();
    const message = inspector.getByRole('button', { name: /^Line 1, column 55: .*"position"/ });
    await message.click();
    await keyboard.type('velo');
    await expect(page.getByRole('option', { name: /^velocity/ })).toContainText('How it moves');
    await keyboard.press('Enter');
    await expect(lines).toContainText(/force\s=\svelocity;/);
    await expect(inspector.locator('.squiggly-error')).toBeHidden();
  });

  await test.step('a port that vanishes keeps its wire, and comes back with its value', async () => {
    await replaceAll('out force = velocity;');
    await expect(graph.input(`${code}.center`)).toHaveCount(0);
    await expect(graph.input(`${code}.pull`)).toHaveAttribute('data-from', `${root}.out`);
    await expect(inspector.getByText('has no input "pull"')).toBeVisible();
    await replaceAll(`${ports} out force = center * pull;`);
    await expect(graph.value(`${code}.center`)).toContainText('70');
  });

  await test.step("a renamed port takes its wire along, and the editor's undo is the studio's", async () => {
    await source.blur();
    await replaceAll(`${ports} out force = center * pull;`.replaceAll('pull', 'strength'));
    await expect(graph.input(`${code}.strength`)).toHaveAttribute('data-from', `${root}.out`);
    await keyboard.press('ControlOrMeta+S');
    const saved = () => studio.readJson(FILE).systems[0].nodes[code];
    await expect.poll(() => saved()?.in).toEqual({ center: [70, -100], strength: { from: `${root}.out` } });
    await source.focus();
    await keyboard.press('ControlOrMeta+Z');
    await expect(lines).toContainText(/center\s\*\spull;/);
    await expect(graph.input(`${code}.pull`)).toHaveAttribute('data-from', `${root}.out`);
  });

  await test.step('the generated code marks the lines of the selected node, or says why it has none', async () => {
    await replaceAll(`${ports} out force = center * pull * sin(age);`);
    await source.blur();
    await keyboard.press('ControlOrMeta+U');
    const listing = page.getByRole('region', { name: 'Generated code', exact: true });
    await expect(listing.locator('.own-line').first()).toBeInViewport();
    await listing.getByRole('tab', { name: 'JavaScript' }).click();
    await expect(
      listing.getByRole('group', { name: 'JavaScript' }).locator('.own-line').first(),
    ).toBeInViewport();
    await inspector.getByRole('button', { name: 'Square root' }).click();
    await expect(listing.getByRole('status')).toContainText('the host works it out');
    await expect(listing.locator('.own-line')).toHaveCount(0);
  });
});
