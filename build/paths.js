import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Must be inside the checkout, where the bundles find `node_modules`. */
export const DIST = resolve(ROOT, process.env.SPARKLOOM_DIST ?? 'dist');
