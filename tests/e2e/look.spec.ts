import { expect, test } from './support/studio';
import { dotSystem, effectOf, WindowDriver } from './support/window';

const FILE = 'look.sparkloom';

test("the inspector edits the effect's name and glow, and which particles are on top", async ({ studio }) => {
  studio.write(FILE, effectOf([dotSystem()]));
  const ui = new WindowDriver(await studio.start(FILE));
  const litPixels = async () => {
    const { data } = await ui.picture();
    return data.filter((red, at) => at % 4 === 0 && red > data[0] + 12).length;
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
  expect(JSON.parse(studio.read(FILE))).toMatchObject({
    name: 'Beacon',
    glow: { strength: { knob: 'glow' }, radius: 60, threshold: 0.1 },
    knobs: { glow: { value: 8 } },
    systems: [{ onTop: 'oldest' }],
  });
});
