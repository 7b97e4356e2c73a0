// `npm test`: needs nothing but Node.
import { buildStaleBundles } from './bundles.js';
import { installMissingChromium } from './install-chromium.js';
import { installMissingPackages } from './install-packages.js';
import { runNpm } from './run.js';

installMissingPackages();
await installMissingChromium();
await buildStaleBundles();
// One run of Vitest for both of its suites, so that no core waits for the last file of the first.
runNpm(['run', 'test:unit', '--', '--project', 'gpu']);
runNpm(['run', 'test:window']);
