import { defineStore } from 'pinia';
import { onScopeDispose, shallowRef } from 'vue';
import type { MenuAction, MenuEntry } from '../ui/menu';
import { formatShortcut } from './shortcut';

export const MENUS = ['File', 'Edit', 'Graph', 'System', 'Preview', 'View'] as const;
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
  enabled?(): boolean;
  run(): unknown;
}

/** A menu entry that opens a list known only at run time, such as the examples. */
export interface CommandList extends Pick<Command, 'id' | 'menu' | 'startsGroup'> {
  readonly title: string;
  entries(): readonly MenuEntry[];
}

export const useCommandStore = defineStore('commands', () => {
  const all = shallowRef<readonly (Command | CommandList)[]>([]);

  /** The command as a menu or a button shows it. */
  function action(id: string): MenuAction {
    const command = all.value.find((candidate) => candidate.id === id);
    if (!command || !('run' in command)) throw new Error(`No command is called "${id}".`);
    return {
      title: typeof command.title === 'string' ? command.title : command.title(),
      shortcut: command.keys?.[0] && formatShortcut(command.keys[0]),
      disabled: command.enabled?.() === false,
      run: () => command.run(),
    };
  }

  function menuEntries(menu: MenuName): MenuEntry[] {
    return all.value
      .filter((command) => command.menu === menu)
      .flatMap((command, index): MenuEntry[] => {
        const entry =
          'run' in command ? action(command.id) : { title: command.title, entries: command.entries() };
        return command.startsGroup && index > 0 ? ['separator', entry] : [entry];
      });
  }

  return { all, action, menuEntries };
});

/** Offers commands for as long as the calling component lives. */
export function useCommands(commands: readonly (Command | CommandList)[]): void {
  const store = useCommandStore();
  store.all = [...store.all, ...commands];
  onScopeDispose(() => (store.all = store.all.filter((command) => !commands.includes(command))));
}
