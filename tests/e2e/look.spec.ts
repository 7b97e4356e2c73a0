import { dotSystem, effectOf, painted } from './support/effects';
import { colorFromCenter, countPixels, solidPng, WHITE } from './support/pixels';
import { expect, test, WEBGPU } from './support/studio';
import { WindowDriver } from './support/window';

const FILE = 'look.sparkloom';

test("the inspector edits the effect's name and glow, and which particles are on top", async ({ studio }) => {
  studio.write(FILE, effectOf([dotSystem()]));
  const ui = new WindowDriver(await studio.start(FILE));
  const litPixels = async () => {
    const picture = await ui.picture();
    return countPixels(picture, (red) => red > picture.data[0] + 12);
  };
  await expect.poll(async () => (await ui.spot()).area).toBeGreaterThan(0);
  const plain = await litPixels();

  await ui.page.getByLabel('Effect name').fill('Beacon');
  await ui.page.keyboard.press('Enter');
  await ui.type(ui.number('Glow'), '8');
  await ui.type(ui.number('Glow radius'), '60');
  await ui.type(ui.number('Threshold'), '0.1');
  await expect.poll(litPixels).toBeGreaterThan(3 * plain);
  await ui.button('Glow options').click();
  await ui.menu('Promote to knob');
  await ui.choose('On top', 'oldest');
  await ui.save();
  expect(studio.readJson(FILE)).toMatchObject({
    name: 'Beacon',
    glow: { strength: { knob: 'glow' }, radius: 60, threshold: 0.1 },
    knobs: { glow: { value: 8 } },
    systems: [{ onTop: 'oldest' }],
  });
});

test(
  'in linear light, half of white shows as the sRGB curve says, and the backdrop as before',
  WEBGPU,
  async ({ studio }) => {
    studio.write('white.png', solidPng(1, WHITE));
    const square = (id: string, size: number, color: number[]) =>
      dotSystem(id, { sprite: { size, texture: 'white' } }, painted(color));
    const systems = [square('black', 60, [0, 0, 0, 1]), square('veil', 40, [1, 1, 1, 0.5])];
    studio.write(FILE, effectOf(systems, { textures: { white: { file: 'white.png' } } }));
    const ui = new WindowDriver(await studio.start(FILE));
    const veilAndBackdrop = async () => {
      const picture = await ui.picture();
      return [colorFromCenter(picture, -100)[0], picture.data[2]];
    };
    await expect.poll(async () => Math.abs((await veilAndBackdrop())[0] - 127.5)).toBeLessThan(1);
    const [, backdrop] = await veilAndBackdrop();

    await ui.choose('Light', 'linear');
    await expect.poll(veilAndBackdrop).toEqual([188, backdrop]);
    await ui.save();
    expect(studio.readJson(FILE).light).toBe('linear');
  },
);
