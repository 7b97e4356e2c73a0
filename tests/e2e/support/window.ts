import { expect, type Locator, type Page } from '@playwright/test';
import { pickFromNativeMenu } from './launch';
import { type Channel, findSpot, type Picture, pictureOf, type Point, screenshotOf } from './pixels';

/** Waits until the panels know their sizes. Resize observers run after a frame's callbacks, hence two frames. */
export const untilLaidOut = (page: Page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });

/** Drives the panels around the graph with the real mouse and keyboard. */
export class WindowDriver {
  readonly canvas: Locator;
  readonly adapter: Locator;
  readonly cost: Locator;
  readonly unsaved: Locator;
  readonly title: Locator;
  readonly exportDialog: Locator;

  constructor(readonly page: Page) {
    this.canvas = page.getByRole('img', { name: 'The effect' });
    this.adapter = page.getByRole('status', { name: 'Graphics adapter' });
    this.cost = page.getByRole('status', { name: 'Cost of the last edit' });
    this.unsaved = page.getByRole('img', { name: 'Unsaved changes' });
    this.title = page.getByRole('heading', { level: 1 });
    this.exportDialog = page.getByRole('dialog', { name: 'Export flipbook' });
  }

  panel(name: string): Locator {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** Of a panel, or of a document by its file's name. */
  tab(name: string): Locator {
    return this.page.getByRole('tab', { name, exact: true });
  }

  figure(name: 'Time' | 'Live' | 'Overflow' | 'Frame' | 'Zoom'): Locator {
    return this.panel('Preview').getByRole('status', { name });
  }

  button(name: string, within: Locator | Page = this.page): Locator {
    return within.getByRole('button', { name, exact: true });
  }

  number(name: string, within = this.panel('Inspector')): Locator {
    return within.getByRole('spinbutton', { name, exact: true });
  }

  knob(name: string): Locator {
    return this.panel('Knobs').getByRole('group', { name, exact: true });
  }

  system(id: string): Locator {
    return this.button(id, this.panel('Systems'));
  }

  /** Clicks through the entries of the menu that is open, or of the menu bar. */
  async menu(...titles: (string | RegExp)[]): Promise<void> {
    const isOpen = (await this.page.getByRole('menu').count()) > 0;
    if (!isOpen && titles.length > 1 && (await pickFromNativeMenu(this.page, titles))) return;
    const grip = { x: 12, y: 12 };
    let at: Point | undefined;
    for (const name of titles) {
      const item = this.page.getByRole('menuitem', { name, exact: true });
      const box = (await item.boundingBox())!;
      const next = { x: box.x + grip.x, y: box.y + grip.y };
      if (at) {
        // A submenu closes unless the pointer is seen to set off towards it. The path keeps to the row, since
        // a slanting one crosses other entries, which a menu forgives only briefly.
        await this.page.mouse.move(at.x + 4 * Math.sign(next.x - at.x), at.y);
        await this.page.mouse.move(next.x, at.y);
      }
      await item.click({ position: grip });
      at = next;
    }
  }

  async choose(label: string, choice: string): Promise<void> {
    await this.page.getByRole('combobox', { name: label, exact: true }).click();
    await this.page.getByRole('option', { name: choice, exact: true }).click();
    await expect(this.page.getByRole('listbox')).toBeHidden();
  }

  async type(field: Locator, text: string): Promise<void> {
    await field.click();
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
  }

  /** Opens the selected node's colour, and types over it. */
  async typeColor(hex: string): Promise<void> {
    await this.button('Colour', this.panel('Inspector')).click();
    await this.type(this.page.getByRole('textbox', { name: 'Hex' }), hex);
  }

  /** Presses the middle of `part` and moves, and leaves the button down. */
  async startDrag(part: Locator, by: Point, steps = 4): Promise<void> {
    await part.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await part.boundingBox())!;
    await this.page.mouse.move(x + width / 2, y + height / 2);
    await this.page.mouse.down();
    await this.page.mouse.move(x + width / 2 + by.x, y + height / 2 + by.y, { steps });
  }

  async drag(part: Locator, by: Point, steps = 4): Promise<void> {
    await this.startDrag(part, by, steps);
    await this.page.mouse.up();
  }

  undo(): Promise<void> {
    return this.page.keyboard.press('ControlOrMeta+Z');
  }

  async save(): Promise<void> {
    await this.page.keyboard.press('ControlOrMeta+S');
    await expect(this.unsaved).toBeHidden();
  }

  async pause(): Promise<void> {
    await expect(this.button('Pause').or(this.button('Play'))).toBeVisible();
    if (await this.button('Pause').isVisible()) await this.button('Pause').click();
  }

  /** Leaves the preview paused after exactly `steps` steps of 1/60 s. */
  async showStep(steps: number): Promise<void> {
    await this.pause();
    await this.button('Restart').click();
    await expect(this.figure('Time')).toHaveText('0.00 s');
    if (steps > 0) await this.button('Step').click({ clickCount: steps });
    await expect(this.figure('Time')).toHaveText(`${(steps / 60).toFixed(2)} s`);
  }

  /** The canvas's own pixels, without the handles over it. */
  picture(): Promise<Picture> {
    return pictureOf(this.canvas);
  }

  async spot(channel?: Channel) {
    return findSpot(await screenshotOf(this.canvas), channel);
  }

  /** A pixel and a half allows for a canvas whose middle falls between pixels. */
  async expectSpotAt({ x, y }: Point, channel?: Channel): Promise<void> {
    await expect(async () => {
      const spot = await this.spot(channel);
      expect(Math.hypot(spot.x - x, spot.y - y), `${JSON.stringify(spot)} is not at ${x}, ${y}`).toBeLessThan(
        1.5,
      );
    }).toPass({ timeout: 30_000 });
  }
}
