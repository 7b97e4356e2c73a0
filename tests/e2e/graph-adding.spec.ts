import { effectWith, NODES, openGraph } from './support/sample-graph';
import { expect, test } from './support/studio';

test('wires are refused with a reason, and nodes are found by search', async ({ studio }) => {
  await test.step('a wire that cannot work is refused, and says why', async () => {
    const { page, graph } = await openGraph(
      studio,
      effectWith({
        ...NODES,
        first: { kind: 'math.add', at: [720, 0] },
        second: { kind: 'math.add', in: { a: { from: 'first.out' } }, at: [720, 140] },
      }),
    );
    const attempts = [
      ['wind.force', 'life.life', /vec2/],
      ['second.out', 'first.a', /cycle|loop/],
      ['age.out', 'life.life', /birth|born|spawn/],
    ] as const;
    for (const [from, to, reason] of attempts) {
      await graph.startDrag(await graph.centerOf(graph.output(from)), await graph.centerOf(graph.input(to)));
      await expect(page.getByRole('tooltip')).toHaveText(reason);
      const message = (await page.getByRole('tooltip').textContent())!;
      await page.mouse.up();
      await expect(page.getByRole('tooltip')).toBeHidden();
      await expect(page.getByText(message)).toBeVisible();
      await expect(graph.input(to)).not.toHaveAttribute('data-from');
    }

    await graph.drag(await graph.centerOf(graph.input('first.b')), await graph.headerOf('gravity'));
    await expect(graph.input('first.b')).toHaveAttribute('data-from', 'gravity.force');
    await expect(graph.output('second.out')).toHaveAttribute('data-type', 'vec2');
  });

  await test.step('search opens three ways, shows help and adds from the keyboard', async () => {
    const { page, graph } = await openGraph(studio);
    const spot = await graph.emptySpot();
    await page.mouse.dblclick(spot.x, spot.y);
    await page.keyboard.type('random');
    await expect(graph.search).toHaveValue('random');
    const options = page.getByRole('option');
    const second = (await options.nth(1).locator('.truncate').textContent())!;
    await page.keyboard.press('ArrowDown');
    await expect(page.getByRole('dialog').getByRole('heading')).toHaveText(second);
    await page.keyboard.press('Enter');
    await expect(graph.nodes().last()).toContainText(second);
    await expect(graph.nodes().last()).toHaveAttribute('aria-current', 'true');

    await page.keyboard.press('Shift+A');
    await expect(graph.search).toBeFocused();
    await expect(graph.search).toHaveValue('');
    await page.keyboard.type('zzz');
    await expect(page.getByText('No node matches')).toBeVisible();
    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');
    await expect(graph.search).toBeHidden();
    await expect(graph.nodes()).toHaveCount(8);

    await page.getByRole('button', { name: 'Add node' }).click();
    await options.getByText('Kill if').click();
    await expect(graph.nodes().last()).toHaveAttribute('data-kind', 'output.killIf');

    await expect(graph.node(await graph.addNode('vortex'))).toHaveAttribute('data-kind', 'field.vortex');
  });

  await test.step('search opens from the context menu and from the menu bar', async () => {
    const { page, ui, graph } = await openGraph(studio);
    const spot = await graph.emptySpot();
    const openers = [
      () => page.mouse.click(spot.x, spot.y, { button: 'right' }).then(() => ui.menu(/^Add node/)),
      () => ui.menu('Graph', /^Add node/),
    ];
    for (const openSearch of openers) {
      await openSearch();
      await expect(page.getByRole('menu')).toHaveCount(0);
      await page.keyboard.type('flicker\n');
      await expect(graph.nodes().last()).toHaveAttribute('data-kind', 'gen.flicker');
      await page.keyboard.press('Delete');
      await expect(graph.nodes()).toHaveCount(7);
    }
  });
});
