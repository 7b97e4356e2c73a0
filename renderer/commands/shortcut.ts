const ON_MAC = navigator.userAgent.includes('Mac');
const SPELLING: Record<string, string> = {
  ...(ON_MAC ? { Mod: '⌘', Shift: '⇧', Alt: '⌥' } : { Mod: 'Ctrl' }),
  ArrowUp: '↑',
  ArrowDown: '↓',
};

export function formatShortcut(shortcut: string): string {
  const parts = shortcut.split('+').map((part) => SPELLING[part] ?? part);
  return parts.join(ON_MAC ? '' : '+');
}

/** A key press in the spelling of `Command.keys`. */
export function shortcutOf(event: KeyboardEvent): string {
  const key = event.key === ' ' ? 'Space' : event.key.replace(/^.$/, (letter) => letter.toUpperCase());
  // Some layouts need Shift to type a digit or a full stop; there it is part of the key, not a modifier.
  const shifted = event.shiftKey && /^[A-Z]/.test(key);
  const modifiers = [(event.ctrlKey || event.metaKey) && 'Mod', event.altKey && 'Alt', shifted && 'Shift'];
  return [...modifiers.filter(Boolean), key].join('+');
}
