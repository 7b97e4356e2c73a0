import { expect, type Locator, type Page } from '@playwright/test';
import type { Point } from './pixels';

/** A node's port, as `NODE.PORT`. */
type PortName = `${string}.${string}`;

function splitPort(name: PortName): [node: string, port: string] {
  const dot = name.lastIndexOf('.');
  return [name.slice(0, dot), name.slice(dot + 1)];
}

/**
 * Drives the graph editor with the real mouse and keyboard. The canvas holds an outline of what it draws, for
 * screen readers; the locators here point into it, so they can be counted and read but not clicked.
 */
export class GraphDriver {
  readonly canvas: Locator;
  readonly search: Locator;

  constructor(private readonly page: Page) {
    this.canvas = page.locator('canvas[aria-label="Node graph"]');
    this.search = page.getByPlaceholder('Search nodes');
  }

  nodes(): Locator {
    return this.canvas.locator('[data-node]');
  }

  node(id: string): Locator {
    return this.canvas.locator(`[data-node=${JSON.stringify(id)}]`);
  }

  selected(): Locator {
    return this.canvas.locator('[data-node][aria-current=true]');
  }

  /** An input's socket. Its `data-from` attribute names the output that it is wired to. */
  input(name: PortName): Locator {
    const [node, port] = splitPort(name);
    return this.node(node).locator(`[data-input="${port}"]`);
  }

  output(name: PortName): Locator {
    const [node, port] = splitPort(name);
    return this.node(node).locator(`[data-output="${port}"]`);
  }

  /** The field of an input or an option. Its text is the value with its unit, or the knob's name. */
  value(name: PortName, component = 0): Locator {
    const [node, port] = splitPort(name);
    return this.node(node).locator(`[data-field="${port}"]`).nth(component);
  }

  /** Where a part of the graph is in the window. */
  async boxOf(part: Locator): Promise<Point & { width: number; height: number }> {
    return part.evaluate((element) => {
      const numbers = (owner: Element | null, name: string) =>
        owner!.getAttribute(name)!.split(',').map(Number);
      const canvas = element.closest('canvas')!;
      const [offsetX = 0, offsetY = 0, scale = 1] = numbers(canvas, 'data-viewport');
      const [nodeX = 0, nodeY = 0] = numbers(element.closest('[data-at]'), 'data-at');
      const [x = 0, y = 0, width = 0, height = 0] = numbers(element, 'data-rect');
      const { left, top } = canvas.getBoundingClientRect();
      return {
        x: left + (nodeX + x + offsetX) * scale,
        y: top + (nodeY + y + offsetY) * scale,
        width: width * scale,
        height: height * scale,
      };
    });
  }

  async centerOf(part: Locator): Promise<Point> {
    const { x, y, width, height } = await this.boxOf(part);
    return { x: x + width / 2, y: y + height / 2 };
  }

  headerOf(id: string): Promise<Point> {
    return this.centerOf(this.node(id).locator('[data-title]'));
  }

  /** The point of the canvas that is furthest from every node. */
  async emptySpot(): Promise<Point> {
    const area = (await this.canvas.boundingBox())!;
    const boxes = await Promise.all((await this.nodes().all()).map((node) => this.boxOf(node)));
    const clearance = ({ x, y }: Point) =>
      Math.min(...boxes.map((b) => Math.max(b.x - x, x - b.x - b.width, b.y - y, y - b.y - b.height)));
    const spots: Point[] = [];
    for (let y = area.y + 48; y < area.y + area.height - 40; y += 8) {
      for (let x = area.x + 16; x < area.x + area.width - 16; x += 8) spots.push({ x, y });
    }
    return spots.reduce((best, spot) => (clearance(spot) > clearance(best) ? spot : best));
  }

  async frameAll(): Promise<void> {
    await this.page.getByRole('button', { name: 'Frame all' }).click();
  }

  /** Adds a node through the search, by its kind or title, frames the graph and returns the node's id. */
  async addNode(query: string): Promise<string> {
    const count = await this.nodes().count();
    await this.page.getByRole('button', { name: 'Add node' }).first().click();
    await this.search.fill(query);
    await this.search.press('Enter');
    await expect(this.nodes()).not.toHaveCount(count);
    await this.frameAll();
    return (await this.selected().getAttribute('data-node'))!;
  }

  /** Types into the search and takes its first result, which must be of `kind`. Returns the node's id. */
  async addByTyping(
    words: string,
    kind: string,
    openSearch = () => this.page.keyboard.press('Shift+A'),
  ): Promise<string> {
    await openSearch();
    await expect(this.search).toBeFocused();
    await this.page.keyboard.type(`${words}\n`);
    await expect(this.selected()).toHaveAttribute('data-kind', kind);
    return (await this.selected().getAttribute('data-node'))!;
  }

  async select(id: string): Promise<void> {
    const { x, y } = await this.headerOf(id);
    await this.page.mouse.click(x, y);
  }

  /** Presses and moves, and leaves the button down. */
  async startDrag(from: Point, to: Point, steps = 4): Promise<void> {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps });
  }

  async drag(from: Point, to: Point, steps = 4): Promise<void> {
    await this.startDrag(from, to, steps);
    await this.page.mouse.up();
  }

  async wire(from: PortName, to: PortName): Promise<void> {
    await this.drag(await this.centerOf(this.output(from)), await this.centerOf(this.input(to)));
  }

  async clickValue(name: PortName, component = 0): Promise<void> {
    const { x, y } = await this.centerOf(this.value(name, component));
    await this.page.mouse.click(x, y);
  }

  /** Clicks a number and types over it. */
  async type(name: PortName, text: string, component = 0): Promise<void> {
    await this.clickValue(name, component);
    await expect(this.page.locator('input:focus')).toHaveCount(1);
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
  }

  /** Picks an item, such as "Promote to knob", from a value's context menu. */
  async valueMenu(name: PortName, item: string | RegExp): Promise<void> {
    const { x, y } = await this.centerOf(this.value(name));
    await this.page.mouse.click(x, y, { button: 'right' });
    await this.page.getByRole('menuitem', { name: item }).click();
  }
}
