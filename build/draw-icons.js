// `node build/draw-icons.js` renders the app's icon, under the names by which electron-builder knows each size.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { ROOT } from './paths.js';

const FOLDER = join(ROOT, 'assets/icons');
const SIDES_PX = [16, 32, 48, 64, 128, 256, 512, 1024];

await initWasm(readFileSync(new URL(import.meta.resolve('@resvg/resvg-wasm/index_bg.wasm'))));
const svg = readFileSync(join(FOLDER, 'icon.svg'));
for (const sidePx of SIDES_PX) {
  const drawing = new Resvg(svg, { fitTo: { mode: 'width', value: sidePx } });
  writeFileSync(join(FOLDER, `${sidePx}x${sidePx}.png`), drawing.render().asPng());
}
