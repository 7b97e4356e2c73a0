// `npm run bench [-- ARGUMENTS…]`
import { join } from 'node:path';
import { buildBundles } from './bundles.js';
import { DIST } from './paths.js';
import { runOrExit } from './run.js';

await buildBundles(['cli', 'window', 'bench']);
runOrExit(process.execPath, [join(DIST, 'bench', 'main.js'), ...process.argv.slice(2)]);
