import { dotSystem, effectOf } from './support/effects';
import { spyOnGpu } from './support/gpu-spy';
import { GraphDriver } from './support/graph';
import { expect, type Studio, test, WEBGPU } from './support/studio';
import { WindowDriver } from './support/window';

const CURVE = [
  [0, 0],
  [0.5, 0.5],
  [1, 1],
];
const GRADIENT = [
  [0, '#ff0000'],
  [0.6, '#ff0000'],
  [0.6, '#0000ff'],
];

/** A paused dot whose size and colour are the middles of a curve and a gradient. */
async function open(studio: Studio, selected: 'size' | 'colors') {
  const nodes = {
    size: { kind: 'gen.curve', in: { t: 0.5, scale: 2 }, options: { curve: CURVE } },
    grow: { kind: 'output.writeScale', in: { scale: { from: 'size.out' } } },
    colors: { kind: 'gen.gradient', in: { t: 0.5 }, options: { gradient: GRADIENT } },
    paint: { kind: 'output.writeColor', in: { color: { from: 'colors.out' } } },
  };
  const { page, file } = await studio.show(effectOf([dotSystem('dot', {}, nodes)]));
  const [ui, graph] = [new WindowDriver(page), new GraphDriver(page)];
  await expect(ui.figure('Live')).toHaveText('1');
  await ui.showStep(1);
  await graph.clickValue(selected === 'size' ? 'size.curve' : 'colors.gradient');
  const editor = ui.panel('Inspector').getByRole('group', { name: /editor$/ });
  await editor.scrollIntoViewIfNeeded();
  async function saved() {
    await ui.save();
    const { knobs, systems } = studio.readJson(file);
    return { knobs, ...systems[0].nodes[selected].options };
  }
  return { page, ui, graph, editor, saved, plot: (await editor.locator('[data-plot]').boundingBox())! };
}

test('curves and gradients are edited without compiling', WEBGPU, async ({ studio }) => {
  await test.step('a dragged key shows on a paused frame, compiles nothing and is one undo step', async () => {
    const { page, ui, editor, saved, plot } = await open(studio, 'size');
    const gpu = await spyOnGpu(page);
    const [before, compiles] = [await ui.spot(), await gpu.compiles()];
    await ui.startDrag(ui.button('Key 2', editor), { x: 0, y: -plot.height / 2 }, 12);
    await expect.poll(async () => (await ui.spot()).area / before.area).toBeCloseTo(4, 0);
    await page.mouse.up();
    await expect(ui.cost).toHaveText(/uniform/);
    expect((await saved()).curve).toEqual([
      [0, 0],
      [0.5, 1],
      [1, 1],
    ]);
    await ui.undo();
    await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled();

    await ui.startDrag(ui.button('Key 2', editor), { x: 30, y: 30 });
    await page.keyboard.press('Escape');
    await page.mouse.up();
    expect((await saved()).curve).toEqual(CURVE);

    await page.mouse.click(plot.x + 0.2 * plot.width, plot.y + 0.2 * plot.height);
    await ui.button('Key 4', editor).dblclick();
    await ui.drag(ui.button('Handle in', editor), { x: -plot.width * (0.4 - 1 / 6), y: plot.height / 10 });
    expect((await saved()).curve).toEqual([
      [0, 0],
      [0.2, 0.8],
      [0.5, 0.5],
      [1, 1, { in: [-0.4, -0.1] }],
    ]);
    expect(await gpu.compiles()).toBe(compiles);
  });

  await test.step('stops are dragged, added, coloured and removed without compiling', async () => {
    const { page, ui, editor, saved, plot } = await open(studio, 'colors');
    const gpu = await spyOnGpu(page);
    await ui.expectSpotAt({ x: -100, y: 0 }, 'red');
    const compiles = await gpu.compiles();
    await ui.startDrag(ui.button('Stop 3', editor), { x: -0.1 * plot.width, y: 0 }, 12);
    await ui.expectSpotAt({ x: -100, y: 0 }, 'blue');
    await page.mouse.up();
    expect((await saved()).gradient).toEqual([
      [0, '#ff0000'],
      [0.5, '#0000ff'],
      [0.6, '#ff0000'],
    ]);
    await ui.undo();
    await expect(page.getByRole('button', { name: /^Undo/ })).toBeDisabled();

    await page.mouse.click(plot.x + 0.4 * plot.width, plot.y + 8);
    await expect(ui.button('Stop 2', editor)).toBeFocused();
    for (let press = 0; press < 10; press++) await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await ui.type(page.getByRole('textbox', { name: 'Hex' }), '#00ff00');
    await page.keyboard.press('Escape');
    await ui.expectSpotAt({ x: -100, y: 0 }, 'green');
    await ui.button('Stop 1', editor).click();
    await page.keyboard.press('Delete');
    expect((await saved()).gradient).toEqual([[0.5, '#00ff00'], ...GRADIENT.slice(1)]);
    expect(await gpu.compiles()).toBe(compiles);
  });

  await test.step('a gradient becomes a knob, is edited in either panel, and outlives the knob', async () => {
    const { page, ui, graph, editor, saved } = await open(studio, 'colors');
    const gpu = await spyOnGpu(page);
    const compiles = await gpu.compiles();
    await ui.button('Gradient options').click();
    await ui.menu('Promote to knob');
    await ui.type(ui.knob('gradient').getByRole('textbox', { name: 'Name' }), 'heat');
    await expect(graph.value('colors.gradient')).toHaveText('heat');
    await expect(ui.knob('heat')).toContainText('Drives 1 value');

    await ui.button('Stop 2', ui.knob('heat')).click();
    await ui.button('Remove stop', ui.knob('heat')).click();
    await ui.button('Stop 2', editor).click();
    await ui.type(ui.number('Stop place'), '0.25');
    await ui.expectSpotAt({ x: -100, y: 0 }, 'blue');
    const value = [
      [0, '#ff0000'],
      [0.25, '#0000ff'],
    ];
    expect(await saved()).toEqual({
      knobs: { heat: { type: 'gradient', value } },
      gradient: { knob: 'heat' },
    });

    await ui.button('Remove knob').click();
    expect(await saved()).toEqual({ gradient: value });
    expect(await gpu.compiles()).toBe(compiles);
  });
});

test('a curve is edited from the keyboard, and Delete never reaches its node', async ({ studio }) => {
  const { page, ui, graph, editor, saved } = await open(studio, 'size');
  await ui.button('Key 1', editor).focus();
  for (const key of ['+', 'ArrowUp', 'ArrowUp', 'Shift+ArrowRight', 'Tab', 'Enter', 'Tab', 'ArrowDown'])
    await page.keyboard.press(key);
  const { curve } = await saved();
  expect(curve[1]).toEqual([0.251, 0.27]);
  // A third of the way to the key before, along the line between its neighbours, and then a hundredth down.
  expect(curve[2][2].in[1]).toBeCloseTo((-0.083 * 0.73) / 0.749 - 0.01, 2);

  await ui.type(ui.number('Key value'), '3 * 2');
  await expect(graph.value('size.curve')).toContainText('6 at 0.5');
  await ui.button('Remove key', editor).click();
  for (let press = 0; press < 4; press++) await page.keyboard.press('Delete');
  expect((await saved()).curve).toEqual([[0, 0]]);
});
