import { type Branch, flattened, isLeaf } from './command-tree';
import type { Gestures } from './gestures';
import { formatShortcut } from './shortcut';

interface ShortcutRow {
  readonly title: string;
  readonly keys: readonly string[];
  readonly within?: string | undefined;
  readonly gesture?: string;
}

/** One heading of the shortcut sheet, and what stands under it. */
export interface ShortcutGroup {
  readonly title: string;
  readonly rows: readonly ShortcutRow[];
}

function groupsOfMenu({ title, children }: Branch): ShortcutGroup[] {
  const rows = flattened(children)
    .filter(isLeaf)
    .filter(({ keys }) => keys.length > 0);
  return [
    { title, rows: rows.filter(({ within }) => !within) },
    { title: `${title}, while it has the focus`, rows: rows.filter(({ within }) => within) },
  ];
}

export const shortcutGroups = (menus: readonly Branch[], gestures: Gestures): ShortcutGroup[] => [
  ...menus.flatMap(groupsOfMenu),
  ...Object.entries(gestures).map(([title, ways]) => ({
    title,
    rows: Object.entries(ways).map(([aim, how]) => ({ title: aim, keys: [], gesture: formatShortcut(how) })),
  })),
];

/** The rows that have the text in their heading, title, keys or gesture. A group without any is left out. */
export function filterShortcuts(groups: readonly ShortcutGroup[], query: string): ShortcutGroup[] {
  const typed = query.trim().toLowerCase();
  const matches = (group: string, { title, keys, gesture = '' }: ShortcutRow): boolean =>
    [group, title, gesture, ...keys.map(formatShortcut)].some((text) => text.toLowerCase().includes(typed));
  return groups
    .map(({ title, rows }) => ({ title, rows: rows.filter((row) => matches(title, row)) }))
    .filter(({ rows }) => rows.length > 0);
}
