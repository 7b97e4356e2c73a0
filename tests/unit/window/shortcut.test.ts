import { expect, test, vi } from 'vitest';

vi.stubGlobal('navigator', { userAgent: 'Linux' });
const { shortcutOf } = await import('../../../renderer/commands/shortcut');

test.each([
  ['Russian', { key: 'ы', code: 'KeyS', ctrlKey: true }, 'Mod+S'],
  ['Greek', { key: 'Ζ', code: 'KeyZ', ctrlKey: true, shiftKey: true }, 'Mod+Shift+Z'],
  ['German', { key: 'z', code: 'KeyY', ctrlKey: true }, 'Mod+Z'],
  ['Dvorak', { key: '.', code: 'KeyE' }, '.'],
])('shortcuts work on a %s keyboard', (_layout, press, shortcut) => {
  expect(shortcutOf(press as KeyboardEvent)).toBe(shortcut);
});
