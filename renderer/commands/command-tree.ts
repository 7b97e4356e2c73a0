import type { MenuItemData } from '#shared/native-menu';
import type { MenuEntry } from '../ui/menu';
import type { Command, CommandList, MenuName } from './command-store';
import { formatShortcut } from './shortcut';

interface Named {
  /** The same from one start of the studio to the next. */
  readonly id: string;
  readonly title: string;
  /** The menu, and the lists that it lies in. */
  readonly path: readonly string[];
  readonly startsGroup: boolean;
}
export interface Leaf extends Named, Pick<Command, 'within' | 'byClipboardEvent'> {
  readonly enabled: boolean;
  readonly keys: readonly string[];
  run(): void;
}
export interface Branch extends Named {
  readonly children: readonly Twig[];
}
/** A command or a list as it is now. The menus, the palette and the shortcut sheet show these. */
export type Twig = Leaf | Branch;

export const titleOf = ({ title }: Pick<Command, 'title'>): string =>
  typeof title === 'string' ? title : title();

function twigsOfEntries(entries: readonly MenuEntry[], parent: Named): Twig[] {
  const path = [...parent.path, parent.title];
  const taken = new Set<string>();
  return entries.flatMap((entry, index): Twig[] => {
    if (entry === 'separator') return [];
    const name = ('id' in entry && entry.id) || entry.title;
    // Two files may have one name.
    const id = `${parent.id}/${name}${taken.has(name) ? `/${index}` : ''}`;
    taken.add(name);
    const named = { id, title: entry.title, path, startsGroup: entries[index - 1] === 'separator' };
    return 'entries' in entry
      ? [{ ...named, children: twigsOfEntries(entry.entries, named) }]
      : [{ ...named, enabled: !entry.disabled, keys: [], run: entry.run }];
  });
}

function twigOf(command: Command | CommandList, path: readonly string[]): Twig {
  const named = { id: command.id, title: titleOf(command), path, startsGroup: command.startsGroup ?? false };
  if (!('run' in command)) return { ...named, children: twigsOfEntries(command.entries(), named) };
  const { keys = [], within, byClipboardEvent } = command;
  return {
    ...named,
    keys,
    within,
    byClipboardEvent,
    enabled: command.enabled?.() !== false,
    run: () => command.run(),
  };
}

const submenuOf = (command: Command | CommandList): string | undefined =>
  'run' in command ? command.submenu : undefined;

/** A submenu stands where its first command does. */
function twigsOfMenu(menu: MenuName, commands: readonly (Command | CommandList)[]): Twig[] {
  return commands.flatMap((command): Twig[] => {
    const title = submenuOf(command);
    if (title === undefined) return [twigOf(command, [menu])];
    const members = commands.filter((other) => submenuOf(other) === title);
    if (command !== members[0]) return [];
    const children = members.map((member) => twigOf(member, [menu, title]));
    return [
      { id: `${menu}/${title}`, title, path: [menu], startsGroup: command.startsGroup ?? false, children },
    ];
  });
}

/** A branch for each menu that has commands. */
export function commandTree(
  menus: readonly MenuName[],
  commands: readonly (Command | CommandList)[],
): Branch[] {
  return menus.flatMap((title) => {
    const children = twigsOfMenu(
      title,
      commands.filter(({ menu }) => menu === title),
    );
    return children.length > 0 ? [{ id: title, title, path: [], startsGroup: false, children }] : [];
  });
}

/** Every twig, each list before what is in it. */
export const flattened = (twigs: readonly Twig[]): Twig[] =>
  twigs.flatMap((twig) => ('children' in twig ? [twig, ...flattened(twig.children)] : [twig]));

export const isLeaf = (twig: Twig): twig is Leaf => 'run' in twig;

export const isEnabled = (twig: Twig): boolean => (isLeaf(twig) ? twig.enabled : twig.children.length > 0);

const parted = <Item>(twigs: readonly Twig[], itemOf: (twig: Twig) => Item): (Item | 'separator')[] =>
  twigs.flatMap((twig, index) =>
    twig.startsGroup && index > 0 ? ['separator' as const, itemOf(twig)] : [itemOf(twig)],
  );

/** For a menu in the window. */
export function entriesOf(twigs: readonly Twig[]): MenuEntry[] {
  return parted(twigs, (twig) => {
    if (!isLeaf(twig)) return { title: twig.title, entries: entriesOf(twig.children) };
    const { title, enabled, keys, run } = twig;
    return { title, run, disabled: !enabled, shortcut: keys[0] && formatShortcut(keys[0]) };
  });
}

/** For a native menu. */
export function menuData(twigs: readonly Twig[]): MenuItemData[] {
  return parted(twigs, (twig) => {
    if (!isLeaf(twig)) return { title: twig.title, items: menuData(twig.children) };
    const { id, title, enabled, keys, byClipboardEvent } = twig;
    return { id, title, enabled, shortcut: keys[0], byClipboardEvent };
  });
}
