import { expect, test, vi } from 'vitest';

vi.stubGlobal('navigator', { userAgent: 'Linux' });
const { placeOf, shortcutOf } = await import('../../../renderer/commands/shortcut');

test.each([
  ['Russian', { key: 'ы', code: 'KeyS', ctrlKey: true }, 'Mod+S'],
  ['Greek', { key: 'Ζ', code: 'KeyZ', ctrlKey: true, shiftKey: true }, 'Mod+Shift+Z'],
  ['German', { key: 'z', code: 'KeyY', ctrlKey: true }, 'Mod+Z'],
  ['Dvorak', { key: '.', code: 'KeyE' }, '.'],
])('shortcuts work on a %s keyboard', (_layout, press, shortcut) => {
  expect(shortcutOf(press as KeyboardEvent)).toBe(shortcut);
});

test.each([
  ['French', { key: '&', code: 'Digit1' }, '1'],
  ['French', { key: '-', code: 'Digit6' }, '6'],
  ['German', { key: 'ß', code: 'Minus' }, '-'],
  ['German', { key: '?', code: 'Minus', shiftKey: true }, undefined],
  ['US', { key: '1', code: 'Digit1', ctrlKey: true }, undefined],
])('the row of digits has its places on a %s keyboard', (_layout, press, place) => {
  expect(placeOf(press as KeyboardEvent)).toBe(place);
});
