import { defineStore } from 'pinia';
import { computed, inject, onScopeDispose, shallowRef } from 'vue';
import { ENCLOSING_WORKSPACE, useWorkspaceStore, type Workspace } from '../frame/workspace-store';
import type { MenuAction, MenuEntry } from '../ui/menu';
import { formatShortcut } from './shortcut';

export const MENUS = [
  'File',
  'Edit',
  'Graph',
  'System',
  'Preview',
  'Frame',
  'Animation',
  'Pack',
  'Clip',
  'View',
] as const;
export type MenuName = (typeof MENUS)[number];

/** Something that the artist can do. Its menu entry, its keys and its buttons all come from this. */
export interface Command {
  readonly id: string;
  readonly title: string | (() => string);
  readonly menu: MenuName;
  /** A line in the menu parts it from the command before. */
  readonly startsGroup?: boolean;
  /** Such as `Mod+Shift+Z`, where Mod is Ctrl or ⌘. The menu shows the first. */
  readonly keys?: readonly string[];
  /** A selector. The keys hold only while the focus is in such an element, and there they come first. */
  readonly within?: string;
  /** Its keys are left to the browser, whose clipboard event needs no permission. Its owner listens for that. */
  readonly byClipboardEvent?: boolean;
  /** Commands with the same `submenu` share one entry of their menu, which has this title. */
  readonly submenu?: string;
  enabled?(): boolean;
  run(): unknown;
}

/** A menu entry that opens a list known only at run time, such as the examples. */
export interface CommandList extends Pick<Command, 'id' | 'menu' | 'startsGroup'> {
  readonly title: string;
  entries(): readonly MenuEntry[];
}

interface Offer {
  readonly commands: readonly (Command | CommandList)[];
  /** With none, they hold in every workspace. */
  readonly workspace: Workspace | undefined;
}

export const useCommandStore = defineStore('commands', () => {
  const workspaces = useWorkspaceStore();
  const offers = shallowRef<readonly Offer[]>([]);
  /** Those of the workspace in view. */
  const all = computed(() =>
    offers.value.flatMap(({ commands, workspace = workspaces.shown }) =>
      workspace === workspaces.shown ? commands : [],
    ),
  );

  /** The command as a menu or a button shows it. */
  function action(id: string): MenuAction {
    const hasId = (candidate: Command | CommandList): boolean => candidate.id === id;
    // A hidden workspace still has its buttons.
    const command = all.value.find(hasId) ?? offers.value.flatMap(({ commands }) => commands).find(hasId);
    if (!command || !('run' in command)) throw new Error(`No command is called "${id}".`);
    return {
      title: typeof command.title === 'string' ? command.title : command.title(),
      shortcut: command.keys?.[0] && formatShortcut(command.keys[0]),
      disabled: command.enabled?.() === false,
      run: () => command.run(),
    };
  }

  function menuEntries(menu: MenuName): MenuEntry[] {
    const submenus = new Map<string, MenuEntry[]>();
    return all.value
      .filter((command) => command.menu === menu)
      .flatMap((command, index): MenuEntry[] => {
        let entry: MenuEntry =
          'run' in command ? action(command.id) : { title: command.title, entries: command.entries() };
        if ('submenu' in command && command.submenu !== undefined) {
          const entries = submenus.get(command.submenu) ?? [];
          submenus.set(command.submenu, entries);
          if (entries.push(entry) > 1) return [];
          entry = { title: command.submenu, entries };
        }
        return command.startsGroup && index > 0 ? ['separator', entry] : [entry];
      });
  }

  return { offers, all, action, menuEntries };
});

/** Offers commands for as long as the calling component lives, while its workspace is in view. */
export function useCommands(
  commands: readonly (Command | CommandList)[],
  workspace = inject(ENCLOSING_WORKSPACE, undefined),
): void {
  const store = useCommandStore();
  const offer: Offer = { commands, workspace };
  store.offers = [...store.offers, offer];
  onScopeDispose(() => (store.offers = store.offers.filter((other) => other !== offer)));
}
