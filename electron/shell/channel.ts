/** It carries the same encoded messages as the browser's socket. */
export const HOST_CHANNEL = 'sparkloom:host';

/** A browser has no counterpart: its menus are in the window. */
export const MENU_CHANNEL = 'sparkloom:menu';

/** Carries the paths of dropped files. The page cannot send on it, only the preload. */
export const DROP_CHANNEL = 'sparkloom:drop';

/** Tells the page whether its window is minimised or hidden. */
export const HIDDEN_CHANNEL = 'sparkloom:hidden';

/** The page says that it is ready for files, and is then told the path of each that the system hands over. */
export const HANDED_CHANNEL = 'sparkloom:handed';
