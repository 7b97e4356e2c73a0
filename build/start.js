// `npm start [-- FILE --browser …]`: needs nothing but Node.
import { join } from 'node:path';
import { buildStaleBundles } from './bundles.js';
import { installMissingPackages } from './install-packages.js';
import { DIST } from './paths.js';
import { runOrExit } from './run.js';

installMissingPackages();
await buildStaleBundles();
// npm moves to the checkout; a file is named from where the user typed the command.
runOrExit(process.execPath, [join(DIST, 'cli', 'main.js'), 'studio', ...process.argv.slice(2)], {
  cwd: process.env.INIT_CWD,
});
