// `npm test`: needs nothing but Node.
import { buildStaleBundles } from './bundles.js';
import { installMissingChromium } from './install-chromium.js';
import { installMissingPackages } from './install-packages.js';
import { runNpm } from './run.js';

installMissingPackages();
await installMissingChromium();
await buildStaleBundles();
for (const suite of ['test:unit', 'test:gpu', 'test:window']) runNpm(['run', suite]);
