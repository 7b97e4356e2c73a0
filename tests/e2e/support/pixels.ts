import { readFileSync } from 'node:fs';
import { expect, type Locator, type Page } from '@playwright/test';
import { encode } from 'fast-png';
import { PNG } from 'pngjs';
import { imageOf, pixelAt } from '../../support/images';

export interface Point {
  x: number;
  y: number;
}
export type Channel = 'red' | 'green' | 'blue';

/** Four bytes a pixel, with straight alpha. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
}

export const RED = [255, 0, 0, 255];
export const GREEN = [0, 255, 0, 255];
export const BLUE = [0, 0, 255, 255];
export const WHITE = [255, 255, 255, 255];

/** The file of a square of one colour. */
export const solidPng = (sidePx: number, rgba: number[]) => encode(imageOf(sidePx, sidePx, () => rgba));

export function decodePng(bytes: Buffer): Picture {
  const { width, height, data } = PNG.sync.read(bytes);
  return { width, height, data };
}

export const readPng = (path: string) => decodePng(readFileSync(path));

export const decodeDataUrl = (url: string) => decodePng(Buffer.from(url.split(',')[1]!, 'base64'));

/** A canvas's own pixels, without what lies over it. */
export const pictureOf = async (canvas: Locator) =>
  decodeDataUrl(await canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL()));

export const screenshotOf = async (subject: Locator | Page) => decodePng(await subject.screenshot());

export const colorAt = ({ data, width }: Picture, column: number, row: number) =>
  pixelAt(data, width, column, row);

export const colorFromCenter = (picture: Picture, x = 0, y = 0) =>
  colorAt(picture, (picture.width >> 1) + x, (picture.height >> 1) + y);

export function countPixels({ data }: Picture, isWanted: (red, green, blue) => boolean) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (isWanted(data[at], data[at + 1], data[at + 2])) count++;
  return count;
}

/** The largest difference, over as many values as `expected` has. */
export const levelsApart = (actual, expected) =>
  expected.reduce((most, value, at) => Math.max(most, Math.abs(value - actual[at])), 0);

export function expectColor(actual: number[], expected: number[], levels: number, where = 'the colour') {
  expect(levelsApart(actual, expected), `${where} is ${actual}, not ${expected}`).toBeLessThanOrEqual(levels);
}

/** Waits until the middle of a canvas has this colour. */
export const expectCenter = (canvas: Locator, color: number[], levels: number) =>
  expect(async () => expectColor(colorFromCenter(await pictureOf(canvas)), color, levels)).toPass({
    timeout: 30_000,
  });

/** The pixels that are plainly of one primary colour: how many, and their middle, from the picture's centre. */
export function findSpot(
  { width, height, data }: Picture,
  channel: Channel = 'red',
): Point & { area: number } {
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
