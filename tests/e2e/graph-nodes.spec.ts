import type { GraphNode } from '#shared/document/schema';
import { effectWith, NODES, openGraph } from './support/sample-graph';
import { expect, test } from './support/studio';

test('nodes are edited in place, and keep their places', async ({ studio }) => {
  await test.step('values of every type, and options, are edited on the node', async () => {
    const { page, graph, save, nodesOnDisk } = await openGraph(
      studio,
      effectWith({
        ...NODES,
        tint: { kind: 'output.writeColor', at: [720, 0] },
        kill: { kind: 'output.killIf', at: [720, 70] },
        sum: { kind: 'math.add', in: { a: 5 }, at: [720, 140] },
        swirl: { kind: 'field.vortex', at: [960, 0] },
      }),
    );
    await graph.type('wind.strength', '3 * (40 + 2)');
    await graph.clickValue('gravity.g');
    await page.keyboard.type('-5');
    await page.keyboard.press('Tab');
    await page.keyboard.type('1/4');
    await graph.clickValue('kill.cond');

    await graph.clickValue('tint.color');
    await page.getByRole('textbox', { name: 'Hex' }).fill('#ff8000');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');

    await graph.clickValue('swirl.space');
    await page.getByRole('menuitem', { name: 'emitter' }).click();

    await graph.valueMenu('sum.a', 'Change type');
    await page.getByRole('menuitem', { name: 'Vec4' }).click();
    await graph.type('sum.a', '8', 3);

    await save();
    await expect.poll(nodesOnDisk).toMatchObject({
      wind: { in: { strength: 126 } },
      gravity: { in: { g: [-5, 0.25] } },
      kill: { in: { cond: true } },
      tint: { in: { color: '#ff8000' } },
      swirl: { options: { space: 'emitter' } },
      sum: { in: { a: [5, 5, 5, 8] } },
    });
  });

  await test.step("a value's menu promotes it to a knob, unbinds it and resets it", async () => {
    const { graph, save, nodesOnDisk } = await openGraph(studio);
    await graph.valueMenu('life.life', 'Promote to knob');
    await expect(graph.value('life.life')).toHaveText(/life/i);
    await save();
    await expect.poll(nodesOnDisk).toMatchObject({ life: { in: { life: { knob: expect.any(String) } } } });
    await graph.valueMenu('life.life', 'Unbind');
    await expect(graph.value('life.life')).toHaveText('2 s');
    await graph.valueMenu('life.life', 'Reset');
    await expect(graph.value('life.life')).toHaveText('1 s');
  });

  await test.step('an unknown node shows its error, keeps its wires, and its names stay text', async () => {
    const markup = '<img src=x onerror=document.body.remove()>';
    const odd = { kind: markup, in: { phase: { from: 'age.out' }, shape: [1, 2, 3] }, at: [720, 0] } as const;
    const shove = { ...NODES.shove!, in: { force: { from: 'odd.wave' } } };
    const { page, graph, save, nodesOnDisk } = await openGraph(studio, effectWith({ ...NODES, odd, shove }));

    const note = page.locator('[data-problems-of=odd]');
    await expect(note).toBeVisible();
    await expect(note).toContainText(markup);
    const header = await graph.headerOf('odd');
    await page.mouse.dblclick(header.x, header.y);
    await page.mouse.click(header.x, header.y, { button: 'right' });
    await page.keyboard.press('Escape');
    await page.keyboard.press('ControlOrMeta+C');
    await expect(page.locator('img[src=x], .litegraph, .graphdialog')).toHaveCount(0);
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /litegr/.test(key)))).toEqual(
      [],
    );

    await graph.type('life.life', '3');
    await save();
    await expect.poll(nodesOnDisk).toMatchObject({ life: { in: { life: 3 } }, odd, shove });

    await graph.select('odd');
    await page.keyboard.press('Delete');
    await expect(note).toBeHidden();
  });

  await test.step('laying out is no edit, and nothing jumps once the graph is edited', async () => {
    const loose = Object.fromEntries(Object.entries(NODES).map(([id, { at, ...node }]) => [id, node]));
    const { graph, ui, save, onDisk, nodesOnDisk, places } = await openGraph(studio, effectWith(loose));
    const laidOut = await places();
    expect(new Set(laidOut).size).toBe(7);

    await graph.type('life.life', '3');
    await save();
    await expect.poll(nodesOnDisk).toEqual({ ...loose, life: { kind: 'output.initLife', in: { life: 3 } } });

    await graph.wire('wind.force', 'push.force');
    await ui.undo();
    expect(await places()).toEqual(laidOut);
    await graph.wire('wind.force', 'shove.force');
    expect(await places()).toEqual(laidOut);
    await save();
    await expect.poll(nodesOnDisk).toMatchObject({ shove: { in: { force: { from: 'wind.force' } } } });

    const reopened = await openGraph(studio, onDisk());
    expect(await reopened.places()).toEqual(laidOut);
  });

  await test.step('zoom holds the point under the pointer, and each system keeps its view', async () => {
    const effect = effectWith(NODES);
    effect.systems.push({ id: 'blank', nodes: {} });
    const { page, graph } = await openGraph(studio, effect);
    const before = await graph.boxOf(graph.node('wind'));
    await page.mouse.move(Math.round(before.x), Math.round(before.y));
    await page.mouse.wheel(0, -200);
    await expect
      .poll(async () => (await graph.boxOf(graph.node('wind'))).width)
      .toBeGreaterThan(before.width);
    const zoomed = await graph.boxOf(graph.node('wind'));
    expect(Math.hypot(zoomed.x - before.x, zoomed.y - before.y)).toBeLessThan(1);

    const systems = page.getByRole('region', { name: 'Systems' });
    await systems.getByText('blank').click();
    await expect(page.getByText('This system has no nodes yet')).toBeVisible();
    await systems.getByText('sparks').click();
    expect(await graph.boxOf(graph.node('wind'))).toEqual(zoomed);

    await page.keyboard.press('F2');
    await page.keyboard.type('embers\n');
    await expect(systems.getByText('embers')).toBeVisible();
    expect(await graph.boxOf(graph.node('wind'))).toEqual(zoomed);
  });
});

test.describe('at a pixel ratio of 2', () => {
  test.use({ deviceScaleFactor: 2 });

  test('nodes are painted where they are picked, in device pixels, and only on change', async ({
    studio,
  }) => {
    const { page, graph } = await openGraph(studio);
    const ratio = await page.evaluate(() => devicePixelRatio);
    const area = (await graph.canvas.boundingBox())!;
    await expect(graph.canvas).toHaveJSProperty('width', area.width * ratio);

    const { x, y } = await graph.centerOf(graph.output('wind.force'));
    const showsTypeColor = () =>
      graph.canvas.evaluate(
        (canvas: HTMLCanvasElement, [x, y]) => {
          const [r, g, b] = canvas.getContext('2d')!.getImageData(x!, y!, 1, 1).data;
          const painted = `#${((r! << 16) | (g! << 8) | b!).toString(16)}`;
          return painted === getComputedStyle(canvas).getPropertyValue('--port-vec2');
        },
        [(x - area.x) * ratio, (y - area.y) * ratio],
      );
    await expect.poll(showsTypeColor).toBe(true);

    const marked = await graph.canvas.evaluate(async (canvas: HTMLCanvasElement) => {
      const frames = async () => {
        for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      };
      const context = canvas.getContext('2d')!;
      await frames();
      context.putImageData(new ImageData(Uint8ClampedArray.of(255, 0, 255, 255), 1), 0, 0);
      await frames();
      return [...context.getImageData(0, 0, 1, 1).data];
    });
    expect(marked, 'a mark that any redraw would wipe').toEqual([255, 0, 255, 255]);
  });
});

test('keys pressed while the colour picker loads do not run as shortcuts', async ({ studio }) => {
  const paint: GraphNode = { kind: 'output.writeColor', at: [240, 280] };
  const { page, graph } = await openGraph(studio, effectWith({ ...NODES, paint }));
  let finishLoading = (): void => {};
  const held = new Promise<void>((resolve) => (finishLoading = resolve));
  await page.route('**/Popover*.js', (route) => held.then(() => route.continue()));

  await graph.select('age');
  await graph.clickValue('paint.color');
  await page.keyboard.press('Backspace');
  finishLoading();
  await expect(page.getByRole('dialog', { name: 'color' })).toBeVisible();
  expect(await graph.node('age').count()).toBe(1);

  await page.keyboard.press('Escape');
  await page.keyboard.press('Backspace');
  await expect(graph.node('age')).toHaveCount(0);
});
