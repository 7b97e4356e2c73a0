import { connectRpc } from '#shared/host-rpc';
import type { MenuBar, MenuListener } from '#shared/native-menu';
import { dotSystem, effectOf } from './support/effects';
import { expect, test } from './support/studio';
import { WindowDriver } from './support/window';

test('given a native menu bar, the window keeps it current and runs what is picked', async ({
  studio,
  page,
}) => {
  test.skip(test.info().project.name === 'electron', 'It stands in for the shell.');
  let bar: MenuBar | undefined;
  let receive: (message: Uint8Array) => Promise<void>;
  const shell = connectRpc<MenuListener>(
    {
      // The last answer may find the page closed.
      post: (message) =>
        void page
          .evaluate((detail) => dispatchEvent(new CustomEvent('shell', { detail })), [...message])
          .catch(() => {}),
      listen: (listener) => (receive = listener),
    },
    { showMenus: (shown: MenuBar) => void (bar = shown) },
  );
  await page.exposeFunction('toShell', (bytes: number[]) => receive(Uint8Array.from(bytes)));
  await page.addInitScript(`window.sparkloomMenuPort = {
    post: (message) => toShell([...message]),
    listen: (receive) => addEventListener('shell', ({ detail }) => receive(Uint8Array.from(detail))),
  }`);
  const undo = () => bar?.menus.find(({ title }) => title === 'Edit')?.items[0];

  studio.write('dot.sparkloom', effectOf([dotSystem()]));
  const ui = new WindowDriver(await studio.start('dot.sparkloom'));
  await ui.button('Pause').click();
  await expect.poll(undo).toMatchObject({ title: 'Undo', enabled: false, shortcut: 'Mod+Z' });
  await expect(page.getByRole('menubar')).toHaveCount(0);
  await ui.type(ui.number('Capacity'), '7');
  await expect.poll(undo).toMatchObject({ enabled: true });
  await shell.pickMenuItem('edit.undo');
  await expect(ui.unsaved).toBeHidden();
  await expect.poll(undo).toMatchObject({ enabled: false });
});
