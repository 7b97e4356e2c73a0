import { encode } from 'fast-png';
import { imageOf } from '../support/images';
import { dotSystem, effectOf, painted } from './support/effects';
import { BLUE, GREEN, RED, solidPng } from './support/pixels';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

const FILE = 'frames.sparkloom';

test('a frame or an animation is picked from its thumbnail', async ({ studio }) => {
  // A red row, over a green cell and a blue one.
  studio.write('sheet.png', encode(imageOf(32, 32, (x, y) => (y < 16 ? RED : x < 16 ? GREEN : BLUE))));
  const textures = { sheet: { file: 'sheet.png', columns: 2, rows: 2 } };
  studio.write(
    FILE,
    effectOf([dotSystem('dot', { sprite: { texture: 'sheet' } }, painted('#ffffff'))], { textures }),
  );
  const ui = new WindowDriver(await studio.start(FILE));
  const inspector = ui.panel('Inspector');
  const tile = (name: string) => ui.button(name, inspector);
  const savedSprite = async () => {
    await ui.save();
    return studio.readJson(FILE).systems[0].sprite;
  };

  await ui.choose('Show', 'one frame');
  await tile('3').click();
  await ui.expectSpotAt({ x: -100, y: 0 }, 'blue');
  await expect(ui.cost).toContainText(/rebind/i);
  await expect(ui.number('Frame rate')).toBeHidden();

  await ui.choose('Show', 'random frame');
  await tile('0').click();
  await tile('2').click();
  expect(await savedSprite()).toEqual({ texture: 'sheet', pick: 'frame', frames: ['0', '2'] });

  await ui.choose('Show', 'animation');
  await tile('row 1').click();
  await expect(tile('row 1')).toHaveAttribute('aria-pressed', 'true');
  await expect(ui.number('Frame rate')).toBeEnabled();
  await ui.choose('Play mode', 'stretch');
  await expect(ui.number('Frame rate')).toBeDisabled();
  await expect(inspector).toContainText("Stretch fits the frames to each particle's life.");
  await ui.showStep(1);
  await ui.expectSpotAt({ x: -100, y: 0 }, 'green');

  await ui.choose('Show', 'random animation');
  await inspector.getByLabel('Random start').check();
  await inspector.getByLabel('Blend frames').check();
  await ui.choose('Filter', 'nearest');
  expect(await savedSprite()).toEqual({
    texture: 'sheet',
    pick: 'animation',
    play: 'stretch',
    randomStart: true,
    blendFrames: true,
    filter: 'nearest',
  });
});

test('a name that a texture of one frame lacks can be replaced', async ({ studio }) => {
  studio.write('plain.png', solidPng(8, RED));
  const system = dotSystem('dot', { sprite: { texture: 'plain', frames: 'walk' } });
  studio.write(FILE, effectOf([system], { textures: { plain: { file: 'plain.png' } } }));
  const ui = new WindowDriver(await studio.start(FILE));

  await expect(ui.panel('Problems')).toContainText('no frame or animation "walk"');
  await ui.panel('Inspector').getByRole('button', { name: '0', exact: true }).click();
  await expect(ui.panel('Problems')).toContainText('No problems');
});
