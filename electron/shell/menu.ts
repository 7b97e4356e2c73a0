import { Menu } from 'electron';
import type { HostPort } from '#shared/host-api';
import { connectRpc } from '#shared/host-rpc';
import { type MenuBar, menuBarSchema, type MenuListener, type NativeMenuApi } from '#shared/native-menu';
import { menuTemplate } from './menu-template';

function show(bar: MenuBar, pick: (id: string) => void): void {
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(bar, process.platform, pick)));
}

/** Until the window tells its commands. Electron's own menu would offer to reload the page. */
export function installMenu(): void {
  show({ menus: [{ title: 'File', items: [] }], typing: false }, () => undefined);
}

/** Keeps the menu bar as the window describes it. */
export function serveMenus(port: HostPort): void {
  const page = connectRpc<MenuListener>(port, {
    showMenus: async (bar) => show(menuBarSchema.parse(bar), (id) => void page.pickMenuItem.asEvent(id)),
  } satisfies NativeMenuApi);
}
