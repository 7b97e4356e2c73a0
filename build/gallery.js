// `npm run gallery` exports the starter pack, for the start screen's previews and the manual's contact sheet.
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildBundles } from './bundles.js';
import { gallerySources, PREVIEWS_FOLDER, SOURCES_RECORD, STARTER_PACK } from './gallery-sources.js';
import { DIST, ROOT } from './paths.js';
import { runOrExit } from './run.js';

const out = join(DIST, 'gallery');

await buildBundles(['cli']);
// On the CPU, so that the pictures do not depend on this machine's GPU.
const options = ['--out', out, '--target', 'showcase', '--backend', 'cpu'];
runOrExit(process.execPath, [join(DIST, 'cli/main.js'), 'export', STARTER_PACK, ...options]);

rmSync(PREVIEWS_FOLDER, { recursive: true, force: true });
for (const folder of ['moving', 'still'])
  cpSync(join(out, 'showcase', folder), join(PREVIEWS_FOLDER, folder), { recursive: true });
cpSync(join(out, 'showcase/Starter.png'), join(ROOT, 'docs/images/gallery.png'));
writeFileSync(SOURCES_RECORD, `${JSON.stringify(gallerySources(), null, 2)}\n`);
