export const ON_MAC = navigator.userAgent.includes('Mac');
const SPELLING: Record<string, string> = {
  ...(ON_MAC ? { Mod: '⌘', Shift: '⇧', Alt: '⌥' } : { Mod: 'Ctrl' }),
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

const NON_LATIN = /^[^\p{ASCII}\p{Script=Latin}]$/u;

export function formatShortcut(shortcut: string): string {
  const parts = shortcut.split(/\+(?!$)/).map((part) => SPELLING[part] ?? part);
  return parts.join(ON_MAC ? '' : '+');
}

/**
 * Where a layout has no Latin letters, as in Russian or Greek, a key goes by its place on the keyboard. So it does
 * with ⌥, which turns letters into other signs.
 */
function keyOf({ key, code, altKey }: KeyboardEvent): string {
  if (key === ' ') return 'Space';
  if (code.startsWith('Key') && (NON_LATIN.test(key) || (ON_MAC && altKey))) return code.slice('Key'.length);
  return key.replace(/^.$/, (letter) => letter.toUpperCase());
}

/** What a US keyboard has at this place in the row of digits. A French one has `&` for 1, and `-` for 6. */
export function placeOf({ code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string | undefined {
  if (ctrlKey || metaKey || altKey || shiftKey) return undefined;
  return code === 'Minus' ? '-' : /^Digit(\d)$/.exec(code)?.[1];
}

/** A key press in the spelling of `Command.keys`. */
export function shortcutOf(event: KeyboardEvent): string {
  const key = keyOf(event);
  // Some layouts need Shift to type a digit or a full stop; there it is part of the key, not a modifier.
  const shifted = event.shiftKey && /^[A-Z]/.test(key);
  const modifiers = [(event.ctrlKey || event.metaKey) && 'Mod', event.altKey && 'Alt', shifted && 'Shift'];
  return [...modifiers.filter(Boolean), key].join('+');
}
