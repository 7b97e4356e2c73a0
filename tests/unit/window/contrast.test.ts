import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const css = readFileSync(new URL('../../../renderer/ui/tokens.css', import.meta.url), 'utf8');
const COLORS = new Map(
  [...css.matchAll(/--([\w-]+): #(\w+);/g)].map(([, name, hex]) => [
    name!,
    [...Buffer.from(hex!, 'hex')].map((byte) => byte / 255),
  ]),
);

function named(start: string): string[] {
  const names = [...COLORS.keys()].filter((name) => name.startsWith(start));
  if (names.length === 0) throw new Error(`No colour's name starts with "${start}".`);
  return names;
}

/** A token, or `A on B` for a translucent one. */
function colorOf(name: string): number[] {
  const [top, under] = name.split(' on ').map((each) => COLORS.get(each)!);
  const alpha = top![3] ?? 1;
  return [0, 1, 2].map((at) => top![at]! * alpha + (under?.[at] ?? 0) * (1 - alpha));
}

/** WCAG 2's relative luminance and contrast ratio. */
function contrast(...colors: number[][]): number {
  const shades = colors.map((color) => {
    const [red, green, blue] = color.map((part) =>
      part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue! + 0.05;
  });
  return Math.max(...shades) / Math.min(...shades);
}

const pairsBelow = (least: number, inks: string[], grounds: string[]) =>
  inks.flatMap((ink) =>
    grounds.flatMap((ground) => {
      const ratio = contrast(colorOf(ink), colorOf(ground));
      return ratio >= least ? [] : [`${ink} on ${ground}: ${ratio.toFixed(2)}`];
    }),
  );

const SURFACES = [...named('surface-'), 'accent-soft on surface-panel', 'accent-soft on surface-raised'];

test('the formula gives the known ratios', () => {
  expect(contrast([0, 0, 0], [1, 1, 1])).toBeCloseTo(21);
  expect(contrast([0x76 / 255, 0x76 / 255, 0x76 / 255], [1, 1, 1])).toBeCloseTo(4.54);
});

test('text has 4.5:1 on every surface', () => {
  const inks = [...named('text'), 'accent', 'accent-hover', 'error', 'warning', 'success'];
  expect(pairsBelow(4.5, inks, SURFACES)).toEqual([]);
  expect(pairsBelow(4.5, ['on-accent'], ['accent', 'accent-hover'])).toEqual([]);
});

test('ports and the marks of families have 3:1', () => {
  expect(pairsBelow(3, [...named('port-'), ...named('family-')], SURFACES)).toEqual([]);
});
