import { Menu } from 'electron';

/**
 * The studio's commands are in the window's own menu bar, the same in both of its forms. macOS needs a native
 * menu as well: without one, Quit and the clipboard keys do nothing.
 */
export function installMenu(): void {
  Menu.setApplicationMenu(
    process.platform === 'darwin'
      ? Menu.buildFromTemplate([{ role: 'appMenu' }, { role: 'editMenu' }, { role: 'windowMenu' }])
      : null,
  );
}
