import { expect, type Locator, type Page } from '@playwright/test';
import { PNG } from 'pngjs';
import { pickFromNativeMenu } from './launch';

export interface Point {
  x: number;
  y: number;
}
export type Channel = 'red' | 'green' | 'blue';

/** One red dot that rests 100 px left of the origin, clear of the preview's handles. */
export function dotSystem(id = 'dot', changes: object = {}, nodes: object = {}) {
  return {
    id,
    emitter: { mode: 'once', count: 1, position: [-100, 0] },
    sprite: { size: 24 },
    nodes: {
      spawn: { kind: 'output.spawnPosition' },
      life: { kind: 'output.initLife', in: { life: 1000 } },
      paint: { kind: 'output.writeColor', in: { color: '#ff0000' } },
      ...nodes,
    },
    ...changes,
  };
}

export const effectOf = (systems: object[], rest: object = {}) => ({ sparkloom: 1, ...rest, systems });

/** The pixels that are plainly of one primary colour: how many, and their middle, from the picture's centre. */
export function findSpot(pngBytes: Buffer, channel: Channel = 'red'): Point & { area: number } {
  const { width, height, data } = PNG.sync.read(pngBytes);
  const wanted = ['red', 'green', 'blue'].indexOf(channel);
  const sum = { x: 0, y: 0, area: 0 };
  for (let pixel = 0; pixel < width * height; pixel++) {
    const isPlain = [0, 1, 2].every((at) =>
      at === wanted ? data[pixel * 4 + at]! > 110 : data[pixel * 4 + at]! < 40,
    );
    if (!isPlain || data[pixel * 4 + 3]! < 110) continue;
    sum.x += (pixel % width) + 0.5 - width / 2;
    sum.y += Math.floor(pixel / width) + 0.5 - height / 2;
    sum.area++;
  }
  return { x: sum.x / sum.area, y: sum.y / sum.area, area: sum.area };
}

/** Drives the panels around the graph with the real mouse and keyboard. */
export class WindowDriver {
  readonly canvas: Locator;
  readonly adapter: Locator;
  readonly cost: Locator;
  readonly unsaved: Locator;

  constructor(readonly page: Page) {
    this.canvas = page.getByRole('img', { name: 'The effect' });
    this.adapter = page.getByRole('status', { name: 'Graphics adapter' });
    this.cost = page.getByRole('status', { name: 'Cost of the last edit' });
    this.unsaved = page.getByRole('img', { name: 'Unsaved changes' });
  }

  panel(
    name: 'Preview' | 'Timeline' | 'Systems' | 'Problems' | 'Inspector' | 'Knobs' | 'Generated code',
  ): Locator {
    return this.page.getByRole('region', { name, exact: true });
  }

  figure(name: 'Time' | 'Live' | 'Overflow' | 'Frame' | 'Zoom'): Locator {
    return this.panel('Preview').getByRole('status', { name });
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  number(name: string, within = this.panel('Inspector')): Locator {
    return within.getByRole('spinbutton', { name, exact: true });
  }

  knob(name: string): Locator {
    return this.panel('Knobs').getByRole('group', { name, exact: true });
  }

  /** Clicks through the entries of the menu that is open, or of the menu bar. */
  async menu(...titles: (string | RegExp)[]): Promise<void> {
    const isOpen = (await this.page.getByRole('menu').count()) > 0;
    if (!isOpen && titles.length > 1 && (await pickFromNativeMenu(this.page, titles))) return;
    // As a hand does: a submenu closes if the pointer jumps, and a slanting path would open the next menu.
    const travel = { steps: 4, position: { x: 12, y: 12 } };
    for (const name of titles) await this.page.getByRole('menuitem', { name, exact: true }).click(travel);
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
  async picture(): Promise<PNG> {
    const url = await this.canvas.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    return PNG.sync.read(Buffer.from(url.split(',')[1]!, 'base64'));
  }

  async spot(channel?: Channel) {
    return findSpot(await this.canvas.screenshot(), channel);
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
