import type { Vec2 } from '#shared/document/values';

export interface MenuAction {
  /** Tells it from the others of its list, where the title changes with the state. */
  id?: string;
  title: string;
  shortcut?: string | undefined;
  disabled?: boolean;
  run(): void;
}

export interface Submenu {
  title: string;
  entries: readonly MenuEntry[];
}

export type MenuEntry = MenuAction | Submenu | 'separator';

/** Lets a menu or a popover open at a point of the window. */
export function anchorAt([xPx, yPx]: Vec2): { getBoundingClientRect(): DOMRect } {
  return { getBoundingClientRect: () => new DOMRect(xPx, yPx) };
}
