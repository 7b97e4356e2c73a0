import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { ROOT } from '../../build/paths.js';
import { exampleFile } from '../support/examples';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

test('the studio starts on the gallery, where an effect is found and opened as a copy', async ({
  studio,
}) => {
  const page = await studio.start();
  const ui = new WindowDriver(page);
  const gallery = page.getByRole('dialog', { name: 'Gallery' });
  const search = gallery.getByRole('searchbox');
  const cards = gallery.getByRole('list', { name: 'Gallery effects' }).getByRole('button');
  const picture = cards.first().locator('img');

  await test.step('it searches as you type, and by kind', async () => {
    await expect(search).toBeFocused();
    await expect(cards).toHaveCount(readdirSync(join(ROOT, 'assets/effects')).length);
    await page.keyboard.type('zzz');
    await expect(gallery.getByRole('status')).toContainText('No effect matches');
    await search.fill('');
    await gallery.getByRole('button', { name: /^Water \d/ }).click();
    await expect(cards).toHaveText(['Fountain', 'Water splash', 'Bubbles']);
    await search.fill('money');
    await expect(cards).toHaveText(['Coin burst', 'Coin pickup']);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('[role=dialog]').analyze();
    expect(violations.map(({ id }) => id)).toEqual([]);
  });

  await test.step('previews move, unless less motion is asked for', async () => {
    const source = () =>
      picture.evaluate((image: HTMLImageElement) => image.naturalWidth > 0 && image.currentSrc);
    await expect.poll(source).toBeTruthy();
    const [moving, first] = [await source(), await picture.screenshot()];
    await expect.poll(async () => first.equals(await picture.screenshot())).toBe(false);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await expect.poll(async () => [false, moving].includes(await source())).toBe(false);
    await picture.evaluate((image: HTMLImageElement) => image.decode());
    expect((await picture.screenshot()).equals(await picture.screenshot())).toBe(true);
  });

  await test.step('the keyboard opens a copy, which is saved with its textures', async () => {
    const original = readFileSync(exampleFile('coin-pickup'), 'utf8');
    for (const key of ['ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
    await expect(gallery).toContainText('A coin hops');
    await page.keyboard.press('Enter');
    await expect(ui.title).toHaveText(/^coin.pickup$/i);
    await expect(gallery).toBeHidden();
    await expect(ui.figure('Time')).not.toHaveText('0.00 s');
    await ui.pause();
    const [view, origin] = [
      await ui.canvas.boundingBox(),
      await page.getByTitle('Drag to try the effect in motion').boundingBox(),
    ];
    const belowMiddlePx = origin.y + origin.height / 2 - (view.y + view.height / 2);
    expect(belowMiddlePx).toBeCloseTo(-JSON.parse(original).focus[1], 0);
    await ui.type(ui.knob('hopHeight'), '123');
    await studio.answerDialog('mine/coin.sparkloom', () => page.keyboard.press('ControlOrMeta+S'));
    await expect(ui.title).toHaveText('coin.sparkloom');
    expect(studio.readJson('mine/coin.sparkloom').knobs.hopHeight.value).toBe(123);
    expect(readdirSync(studio.path('mine/textures'))).toContain('coin.png');
    expect(readFileSync(exampleFile('coin-pickup'), 'utf8')).toBe(original);
  });

  await test.step('the File menu brings it back, and Escape or a recent file leaves it', async () => {
    await ui.menu('File', 'New from the gallery…');
    await expect(search).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(gallery).toBeHidden();
    await ui.menu('File', 'New from the gallery…');
    await gallery.getByRole('button', { name: 'coin.sparkloom' }).click();
    await expect(gallery).toBeHidden();
  });
});
