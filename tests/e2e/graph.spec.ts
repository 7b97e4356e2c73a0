import type { Effect, GraphNode } from '#shared/document/schema';
import { GraphDriver } from './support/graph';
import { expect, type Studio, test } from './support/studio';
import { WindowDriver } from './support/window';

const NODES: Record<string, GraphNode> = {
  spawn: { kind: 'output.spawnPosition', at: [0, 0] },
  life: { kind: 'output.initLife', in: { life: 2 }, at: [0, 110] },
  age: { kind: 'input.age', at: [0, 200] },
  gravity: { kind: 'field.gravity', at: [240, 0] },
  wind: { kind: 'field.directional', in: { strength: 40 }, at: [240, 140] },
  push: { kind: 'output.addForce', in: { force: { from: 'gravity.force' } }, at: [480, 0] },
  shove: { kind: 'output.addForce', at: [480, 140] },
};

function effectOf(nodes: Record<string, GraphNode>): Effect {
  return { sparkloom: 1, systems: [{ id: 'sparks', capacity: 64, emitter: { rate: 5 }, nodes }] };
}

async function open(studio: Studio, effect = effectOf(NODES)) {
  const { page, file } = await studio.show(effect);
  const ui = new WindowDriver(page);
  await ui.pause();
  const graph = new GraphDriver(page);
  await expect(graph.nodes()).toHaveCount(Object.keys(effect.systems[0]!.nodes).length);
  const undo = () => page.keyboard.press('ControlOrMeta+Z');
  const onDisk = () => JSON.parse(studio.read(file)) as Effect;
  const nodesOnDisk = () => onDisk().systems[0]!.nodes;
  const save = () => page.keyboard.press('ControlOrMeta+S');
  const places = () =>
    graph.nodes().evaluateAll((nodes) => nodes.map((node) => node.getAttribute('data-at')));
  return { page, ui, graph, undo, save, onDisk, nodesOnDisk, places };
}

test('each gesture is one undo step, or none', async ({ studio }) => {
  const { page, graph, undo, save, nodesOnDisk } = await open(studio);

  await test.step('a wire dropped on an occupied input undoes in one step to the old wire', async () => {
    await graph.wire('wind.force', 'push.force');
    await expect(graph.input('push.force')).toHaveAttribute('data-from', 'wind.force');
    await undo();
    await expect(graph.input('push.force')).toHaveAttribute('data-from', 'gravity.force');
  });

  await test.step('a wire is moved, or removed, in one step', async () => {
    const plug = await graph.centerOf(graph.input('push.force'));
    await graph.drag(plug, await graph.centerOf(graph.input('shove.force')));
    await expect(graph.input('shove.force')).toHaveAttribute('data-from', 'gravity.force');
    await expect(graph.input('push.force')).not.toHaveAttribute('data-from');
    await undo();
    await expect(graph.input('push.force')).toHaveAttribute('data-from', 'gravity.force');
    await expect(graph.input('shove.force')).not.toHaveAttribute('data-from');

    await graph.drag(plug, await graph.emptySpot());
    await expect(graph.input('push.force')).not.toHaveAttribute('data-from');
    await undo();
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

    await undo();
    await expect(graph.node('wind')).toHaveAttribute('data-at', '240,140');
    await expect(graph.value('wind.strength')).not.toHaveText(/^\s*40 /);
    await undo();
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

    await undo();
    await expect(graph.value('life.life')).toHaveText('2 s');
    await graph.frameAll();
  });

  await test.step('nodes picked with a box are deleted with their wires in one step', async () => {
    const { x, y } = await graph.boxOf(graph.node('gravity'));
    await graph.drag({ x: x - 18, y: y + 4 }, await graph.headerOf('wind'));
    await page.keyboard.press('Delete');
    await expect(graph.nodes()).toHaveCount(5);
    await expect(graph.input('push.force')).not.toHaveAttribute('data-from');
    await undo();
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

test('wires are refused with a reason, and nodes are found by search', async ({ studio }) => {
  await test.step('a wire that cannot work is refused, and says why', async () => {
    const { page, graph } = await open(
      studio,
      effectOf({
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
    const { page, graph } = await open(studio);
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
    const { page, ui, graph } = await open(studio);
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

test('nodes are edited in place, and keep their places', async ({ studio }) => {
  await test.step('values of every type, and options, are edited on the node', async () => {
    const { page, graph, save, nodesOnDisk } = await open(
      studio,
      effectOf({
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
    const { graph, save, nodesOnDisk } = await open(studio);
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
    const { page, graph, save, nodesOnDisk } = await open(studio, effectOf({ ...NODES, odd, shove }));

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
    const { graph, undo, save, onDisk, nodesOnDisk, places } = await open(studio, effectOf(loose));
    const laidOut = await places();
    expect(new Set(laidOut).size).toBe(7);

    await graph.type('life.life', '3');
    await save();
    await expect.poll(nodesOnDisk).toEqual({ ...loose, life: { kind: 'output.initLife', in: { life: 3 } } });

    await graph.wire('wind.force', 'push.force');
    await undo();
    expect(await places()).toEqual(laidOut);
    await graph.wire('wind.force', 'shove.force');
    expect(await places()).toEqual(laidOut);
    await save();
    await expect.poll(nodesOnDisk).toMatchObject({ shove: { in: { force: { from: 'wind.force' } } } });

    const reopened = await open(studio, onDisk());
    expect(await reopened.places()).toEqual(laidOut);
  });

  await test.step('zoom holds the point under the pointer, and each system keeps its view', async () => {
    const effect = effectOf(NODES);
    effect.systems.push({ id: 'blank', nodes: {} });
    const { page, graph } = await open(studio, effect);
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
    const { page, graph } = await open(studio);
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
  const { page, graph } = await open(studio, effectOf({ ...NODES, paint }));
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
