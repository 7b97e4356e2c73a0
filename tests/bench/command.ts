import { resolve } from 'node:path';

/** The built `sparkloom` command, which lies beside the benchmark's own bundle. */
export const COMMAND = resolve(import.meta.dirname, '../cli/main.js');
