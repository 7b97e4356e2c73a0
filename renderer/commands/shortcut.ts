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

/** A key press in the spelling of `Command.keys`. */
export function shortcutOf(event: KeyboardEvent): string {
  const key = keyOf(event);
  // Some layouts need Shift to type a digit or a full stop; there it is part of the key, not a modifier.
  const shifted = event.shiftKey && /^[A-Z]/.test(key);
  const modifiers = [(event.ctrlKey || event.metaKey) && 'Mod', event.altKey && 'Alt', shifted && 'Shift'];
  return [...modifiers.filter(Boolean), key].join('+');
}
