/** The one IPC channel. It carries the same encoded messages as the browser's socket. */
export const HOST_CHANNEL = 'sparkloom:host';
