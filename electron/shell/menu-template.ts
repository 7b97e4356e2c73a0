import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuBar, MenuItemData } from '#shared/native-menu';

const KEY_NAMES: Record<string, string> = {
  Mod: 'CmdOrCtrl',
  '+': 'Plus',
  ArrowUp: 'Up',
  ArrowDown: 'Down',
  ArrowLeft: 'Left',
  ArrowRight: 'Right',
};
const CLIPBOARD_ROLES: Record<string, Item['role']> = { 'Mod+X': 'cut', 'Mod+C': 'copy', 'Mod+V': 'paste' };
const SEPARATOR: Item = { type: 'separator' };

const acceleratorOf = (shortcut: string): string =>
  shortcut
    .split(/\+(?!$)/)
    .map((part) => KEY_NAMES[part] ?? part)
    .join('+');

/** A single `&` would mark a mnemonic, and vanish from a file's name. After a tab, Windows shows a shortcut. */
const labelOf = (title: string): string => title.replaceAll('&', '&&').replace(/\p{Cc}/gu, ' ');

/**
 * The menu bar for Electron. Keys belong to the window's key map, which knows what has the focus, so here they
 * are only shown: Windows and Linux do not register them, and what macOS triggers all the same is dropped.
 */
export function menuTemplate(
  { menus, typing }: MenuBar,
  platform: NodeJS.Platform,
  pick: (id: string) => void,
): Item[] {
  const onMac = platform === 'darwin';
  // A text field on macOS gets its editing keys from the Edit menu's roles, so no other item may hold them.
  const yieldsKeys = onMac && typing;

  function itemOf(data: MenuItemData): Item {
    if (data === 'separator') return SEPARATOR;
    const label = labelOf(data.title);
    if ('items' in data) return { label, enabled: data.items.length > 0, submenu: data.items.map(itemOf) };
    const { id, enabled, shortcut, byClipboardEvent } = data;
    // The role sends the page the clipboard event that it waits for.
    const role = byClipboardEvent && shortcut && CLIPBOARD_ROLES[shortcut];
    if (role && !yieldsKeys) return { label, enabled, role, registerAccelerator: false };
    return {
      label,
      enabled,
      ...(shortcut && !yieldsKeys && { accelerator: acceleratorOf(shortcut), registerAccelerator: false }),
      click(_item, _window, { triggeredByAccelerator }) {
        if (!triggeredByAccelerator) pick(id);
      },
    };
  }

  const endings: Record<string, Item[]> = {
    File: onMac ? [] : [SEPARATOR, { role: 'quit' }],
    View: [SEPARATOR, { role: 'togglefullscreen' }],
  };
  const bar = menus.map(({ title, items }): Item => {
    if (title === 'Edit' && yieldsKeys) return { role: 'editMenu' };
    const submenu = [...items.map(itemOf), ...(endings[title] ?? [])];
    return { label: title, submenu, ...(title === 'Help' && { role: 'help' }) };
  });
  if (!onMac) return bar;
  const help = bar.filter(({ role }) => role === 'help');
  return [
    { role: 'appMenu' },
    ...bar.filter((menu) => !help.includes(menu)),
    { role: 'windowMenu' },
    ...help,
  ];
}
