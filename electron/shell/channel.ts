/** It carries the same encoded messages as the browser's socket. */
export const HOST_CHANNEL = 'sparkloom:host';

/** A browser has no counterpart: its menus are in the window. */
export const MENU_CHANNEL = 'sparkloom:menu';
