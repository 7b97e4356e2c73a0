import { defineStore } from 'pinia';
import { computed, inject, onScopeDispose, shallowRef } from 'vue';
import { ENCLOSING_PANEL, useDockStore } from '../dock/dock-store';
import { ENCLOSING_WORKSPACE, useWorkspaceStore, type Workspace } from '../frame/workspace-store';
import type { MenuAction, MenuEntry } from '../ui/menu';
import { commandTree, entriesOf, titleOf } from './command-tree';
import { formatShortcut } from './shortcut';

export const MENUS = [
  'File',
  'Edit',
  'Graph',
  'System',
  'Preview',
  'Timeline',
  'Frame',
  'Animation',
  'Pack',
  'Clip',
  'Stage',
  'View',
  'Help',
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
  /** Its keys lie in the row of digits, and hold at their places on a US keyboard, whatever is typed there. */
  readonly keysByPlace?: boolean;
  /** A selector. The keys hold only while the focus is in such an element, and there they come first. */
  readonly within?: string;
  /** Its keys are left to the browser, whose clipboard event needs no permission. Its owner listens for that. */
  readonly byClipboardEvent?: boolean;
  /** Commands with the same `submenu` share one entry of their menu, which has this title. */
  readonly submenu?: string;
  /** Its keys hold in a text field too, as those of every File command do. */
  readonly whileTyping?: boolean;
  /** It opens something inside the panel that offers it, so that panel is brought into view first. */
  readonly showsPanel?: boolean;
  /** While this is false its keys do nothing, though its menu entry works. */
  keysHold?(): boolean;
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
      title: titleOf(command),
      shortcut: command.keys?.[0] && formatShortcut(command.keys[0]),
      disabled: command.enabled?.() === false,
      run: () => command.run(),
    };
  }

  const tree = computed(() => commandTree(MENUS, all.value));
  const menuEntries = (menu: MenuName): MenuEntry[] =>
    entriesOf(commandTree([menu], all.value)[0]?.children ?? []);

  return { offers, all, tree, action, menuEntries };
});

function inPanel(command: Command | CommandList, panel: string | undefined): Command | CommandList {
  if (panel === undefined || !('run' in command && command.showsPanel)) return command;
  const dock = useDockStore();
  // At once if it can, so that the keys typed next go to what it opens.
  return {
    ...command,
    run: () => (dock.isShown(panel) ? command.run() : dock.show(panel).then(command.run)),
  };
}

/** Offers commands for as long as the calling component lives, while its workspace is in view. */
export function useCommands(
  commands: readonly (Command | CommandList)[],
  workspace = inject(ENCLOSING_WORKSPACE, undefined),
): void {
  const store = useCommandStore();
  const panel = inject(ENCLOSING_PANEL, undefined);
  const offer: Offer = { commands: commands.map((command) => inPanel(command, panel)), workspace };
  store.offers = [...store.offers, offer];
  onScopeDispose(() => (store.offers = store.offers.filter((other) => other !== offer)));
}
