import { dequal } from 'dequal';
import { ref, watch } from 'vue';
import type { HostPort } from '#shared/host-api';
import { connectRpc } from '#shared/host-rpc';
import type { MenuBar, MenuListener, NativeMenuApi } from '#shared/native-menu';
import { useScopeSignal } from '../ui/scope-signal';
import { useCommandStore } from './command-store';
import { flattened, isLeaf, menuData } from './command-tree';
import { runCommand, TEXT_ENTRY } from './key-map';
import { ON_MAC } from './shortcut';

declare global {
  interface Window {
    /** Put there by the desktop app's preload. */
    sparkloomMenuPort?: HostPort;
  }
}

/** Gives the commands to the desktop app's menu bar, and keeps it current. False in a browser, which has none. */
export function useNativeMenus(): boolean {
  const port = window.sparkloomMenuPort;
  if (!port) return false;
  const commands = useCommandStore();
  const shell = connectRpc<NativeMenuApi>(port, {
    pickMenuItem(id) {
      const leaf = flattened(commands.tree).find((twig) => twig.id === id);
      if (leaf && isLeaf(leaf)) runCommand({ enabled: () => leaf.enabled, run: leaf.run });
    },
  } satisfies MenuListener);

  const typing = ref(false);
  const signal = useScopeSignal();
  function noteFocus(): void {
    typing.value = !document.hasFocus() || document.activeElement?.matches(TEXT_ENTRY) === true;
  }
  // Elsewhere a text field needs nothing from the menus.
  for (const type of ON_MAC ? ['focus', 'blur'] : [])
    window.addEventListener(type, noteFocus, { capture: true, signal });

  watch(
    (): MenuBar => ({
      menus: commands.tree.map(({ title, children }) => ({ title, items: menuData(children) })),
      typing: typing.value,
    }),
    // A drag changes the effect on each frame, and seldom the menus.
    (bar, before) => dequal(bar, before) || shell.showMenus(bar),
    { immediate: true, flush: 'post' },
  );
  return true;
}
