import { dotSystem, effectOf } from './support/effects';
import { GraphDriver } from './support/graph';
import { readPng } from './support/pixels';
import { expect, type Studio, test } from './support/studio';
import { WindowDriver } from './support/window';

const FILE = 'shapes.sparkloom';

/** A burst of red dots on a shape whose centre is 100 px left of the origin. The shape is selected. */
async function open(studio: Studio, shape: object) {
  const emitter = { mode: 'once', count: 1000, position: [-100, 0] };
  const spawn = { kind: 'output.spawnPosition', in: { pos: { from: 'shape.pos' } } };
  studio.write(FILE, effectOf([dotSystem('dot', { emitter, sprite: { size: 6 } }, { shape, spawn })]));
  const ui = new WindowDriver(await studio.start(FILE));
  await expect(ui.figure('Live')).toHaveText('1,000');
  await new GraphDriver(ui.page).select('shape');
  return ui;
}

test("a polygon's points are added, dragged and removed, an undo step each", async ({ studio }) => {
  const triangle = [
    [-40, -40],
    [40, -40],
    [-40, 40],
  ];
  const ui = await open(studio, { kind: 'shape.polygon', options: { points: triangle } });
  const pad = ui.page.getByRole('group', { name: 'Points' }).locator('.pad');
  const handle = (number: number) => pad.getByLabel(`Point ${number}`);
  const savedPoints = async () => {
    await ui.save();
    return studio.readJson(FILE).systems[0].nodes.shape.options.points;
  };
  await expect(pad).toContainText('±50 px');
  const side = (await pad.boundingBox())!.width;

  await pad.click({ position: { x: 0.9 * side, y: 0.9 * side } });
  await expect(ui.cost).toHaveText(/uniform/);
  await ui.type(ui.number('Point x'), '40');
  await ui.type(ui.number('Point y'), '40');
  const square = triangle.toSpliced(2, 0, [40, 40]);
  expect(await savedPoints()).toEqual(square);
  await ui.showStep(1);
  await ui.expectSpotAt({ x: -100, y: 0 });

  await ui.drag(handle(1), { x: 0.3 * side, y: 0.1 * side }, 12);
  expect(await savedPoints()).toEqual(square.with(0, [-10, -30]));
  await handle(2).dblclick();
  await expect(ui.button('Remove point')).toBeDisabled();
  await ui.page.keyboard.press('Delete');
  expect(await savedPoints()).toEqual([
    [-10, -30],
    [40, 40],
    [-40, 40],
  ]);
  await ui.undo();
  await ui.undo();
  expect(await savedPoints()).toEqual(square);
});

test("a mask's image is chosen, shown and exported", async ({ studio }) => {
  studio.write(
    'corner.svg',
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><rect width="2" height="1"/></svg>',
  );
  const ui = await open(studio, { kind: 'shape.mask', in: { width: 80 } });
  await expect(ui.panel('Problems')).toContainText('no image yet');
  await studio.answerDialog('corner.svg', () => ui.button('Choose image').click());
  await expect(ui.panel('Problems')).toContainText('No problems');
  await ui.showStep(1);
  await ui.expectSpotAt({ x: -120, y: -30 });
  await ui.save();
  expect(studio.readJson(FILE).textures).toEqual({ corner: { file: 'corner.svg' } });

  await ui.button('Export flipbook').click();
  const dialog = ui.exportDialog;
  await dialog.getByRole('spinbutton', { name: 'Frame rate' }).fill('30');
  await dialog.getByRole('spinbutton', { name: 'Length' }).fill('1');
  await ui.page.keyboard.press('Tab');
  await studio.answerDialog('out', () => dialog.getByRole('button', { name: 'Export', exact: true }).click());
  await expect(dialog.getByRole('status')).toContainText('Exported');
  const { width, height, data } = readPng(studio.path('out/frames/shapes/0000.png'));
  const inked = [...Array(width * height).keys()].filter((pixel) => data[pixel * 4 + 3] > 128);
  const [across, down] = [inked.map((at) => at % width), inked.map((at) => Math.floor(at / width))];
  // 40 by 20 px, and the dots add a little to each.
  expect(new Set(across).size / new Set(down).size).toBeCloseTo(1.85, 0);
});

test('text is there from the first burst, takes several lines, and names what the font lacks', async ({
  studio,
}) => {
  const ui = await open(studio, { kind: 'shape.text', options: { text: 'H' } });
  // A point would be one dot of under 30 px².
  await expect.poll(async () => (await ui.spot()).area).toBeGreaterThan(1000);
  const field = ui.panel('Inspector').getByRole('textbox', { name: 'Text' });
  await field.fill('É');
  await ui.page.keyboard.press('Shift+Enter');
  await ui.page.keyboard.type('<b>\n');
  await expect(ui.cost).toHaveText(/rebind/);
  await ui.save();
  expect(studio.readJson(FILE).systems[0].nodes.shape.options.text).toBe('É\n<b>');

  await field.fill('火');
  await field.blur();
  await expect(ui.panel('Problems')).toContainText('the font has no "火"');
  await ui.undo();
  await expect(ui.panel('Problems')).toContainText('No problems');
  await expect(field).toHaveValue('É\n<b>');
});
