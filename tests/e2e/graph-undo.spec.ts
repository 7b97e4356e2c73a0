import { NODES, openGraph } from './support/sample-graph';
import { expect, test } from './support/studio';

test('each gesture is one undo step, or none', async ({ studio }) => {
  const { page, graph, ui, save, nodesOnDisk } = await openGraph(studio);

  await test.step('a wire dropped on an occupied input undoes in one step to the old wire', async () => {
    await graph.wire('wind.force', 'push.force');
    await expect(graph.input('push.force')).toHaveAttribute('data-from', 'wind.force');
    await ui.undo();
    await expect(graph.input('push.force')).toHaveAttribute('data-from', 'gravity.force');
  });

  await test.step('a wire is moved, or removed, in one step', async () => {
    const plug = await graph.centerOf(graph.input('push.force'));
    await graph.drag(plug, await graph.centerOf(graph.input('shove.force')));
    await expect(graph.input('shove.force')).toHaveAttribute('data-from', 'gravity.force');
    await expect(graph.input('push.force')).not.toHaveAttribute('data-from');
    await ui.undo();
    await expect(graph.input('push.force')).toHaveAttribute('data-from', 'gravity.force');
    await expect(graph.input('shove.force')).not.toHaveAttribute('data-from');

    await graph.drag(plug, await graph.emptySpot());
    await expect(graph.input('push.force')).not.toHaveAttribute('data-from');
    await ui.undo();
    await expect(graph.input('push.force')).toHaveAttribute('data-from', 'gravity.force');
  });

  await test.step('a scrub of 100 events shows live and is one step, and so is a move', async () => {
    const field = await graph.centerOf(graph.value('wind.strength'));
    await graph.startDrag(field, { x: field.x + 100, y: field.y }, 100);
    await expect
      .poll(async () => parseFloat((await graph.value('wind.strength').textContent())!))
      .toBeGreaterThan(40);
    await page.mouse.up();

    const header = await graph.headerOf('wind');
    await graph.drag(header, { x: header.x + 20, y: header.y + 30 }, 10);
    await expect(graph.node('wind')).not.toHaveAttribute('data-at', '240,140');

    await ui.undo();
    await expect(graph.node('wind')).toHaveAttribute('data-at', '240,140');
    await expect(graph.value('wind.strength')).not.toHaveText(/^\s*40 /);
    await ui.undo();
    await expect(graph.value('wind.strength')).toHaveText(/^\s*40 /);
  });

  await test.step('clicks, pan, zoom and a wire put back are no step', async () => {
    await graph.type('life.life', '3');
    await expect(graph.value('life.life')).toHaveText('3 s');

    const spot = await graph.emptySpot();
    await page.mouse.click(spot.x, spot.y);
    await graph.select('wind');
    const plug = await graph.centerOf(graph.input('push.force'));
    await page.mouse.click(plug.x, plug.y);
    await graph.startDrag(plug, spot);
    await page.mouse.move(plug.x, plug.y);
    await page.mouse.up();
    await page.mouse.wheel(0, 100);
    await page.mouse.down({ button: 'middle' });
    await page.mouse.move(plug.x + 30, plug.y + 10);
    await page.mouse.up({ button: 'middle' });

    await ui.undo();
    await expect(graph.value('life.life')).toHaveText('2 s');
    await graph.frameAll();
  });

  await test.step('nodes picked with a box are deleted with their wires in one step', async () => {
    const { x, y } = await graph.boxOf(graph.node('gravity'));
    await graph.drag({ x: x - 18, y: y + 4 }, await graph.headerOf('wind'));
    await page.keyboard.press('Delete');
    await expect(graph.nodes()).toHaveCount(5);
    await expect(graph.input('push.force')).not.toHaveAttribute('data-from');
    await ui.undo();
    await expect(graph.nodes()).toHaveCount(7);
    await expect(graph.input('push.force')).toHaveAttribute('data-from', 'gravity.force');
  });

  await test.step('Escape cancels a scrub, a move and a wire', async () => {
    const spot = await graph.emptySpot();
    const parts = [
      graph.value('wind.strength'),
      graph.node('age').locator('[data-title]'),
      graph.input('push.force'),
    ];
    for (const part of parts) {
      await graph.startDrag(await graph.centerOf(part), spot);
      await page.keyboard.press('Escape');
      await page.mouse.up();
    }
    await graph.type('life.life', '3');
    await save();
    await expect.poll(nodesOnDisk).toEqual({ ...NODES, life: { ...NODES.life, in: { life: 3 } } });
  });
});
