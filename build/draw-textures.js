// `node build/draw-textures.js` draws the built-in textures. All but the coin are white or grey, to be tinted,
// and those with a direction point right.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { format, resolveConfig } from 'prettier';
import { ROOT } from './paths.js';
import { COMBAT } from './textures/combat.js';
import { LIGHT } from './textures/light.js';
import { MAGIC } from './textures/magic.js';
import { OBJECTS } from './textures/objects.js';
import { ORNAMENTS } from './textures/ornaments.js';
import { unit } from './textures/shading.js';
import { VAPOUR } from './textures/vapour.js';

const FOLDER = join(ROOT, 'assets/textures');
const EDGE_SAMPLES = 4;

/** @type {(recipe: import('./textures/shading.js').Recipe) => Uint8Array} */
function draw({ sizePx: [cellWidth, cellHeight], shade, columns = 1, rows = 1, hasEdges }) {
  const [width, height] = [cellWidth * columns, cellHeight * rows];
  const channels = shade(0, 0, 0).length;
  const samples = hasEdges ? EDGE_SAMPLES : 1;
  const data = new Uint8Array(width * height * channels);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [column, row] = [pixel % width, Math.floor(pixel / width)];
    const t = (Math.floor(row / cellHeight) * columns + Math.floor(column / cellWidth)) / (columns * rows);
    const shades = Array.from({ length: samples * samples }, (_, sample) => {
      const x = ((column % cellWidth) + ((sample % samples) + 0.5) / samples) / cellWidth;
      const y = ((row % cellHeight) + (Math.floor(sample / samples) + 0.5) / samples) / cellHeight;
      return shade(2 * x - 1, 2 * y - 1, t).map(unit);
    });
    for (let channel = 0; channel < channels; channel++) {
      const sum = shades.reduce((total, each) => total + (each[channel] ?? 0), 0);
      data[pixel * channels + channel] = Math.round((255 * sum) / shades.length);
    }
  }
  return encode({ width, height, channels, data });
}

const index = Object.entries({ ...LIGHT, ...VAPOUR, ...OBJECTS, ...ORNAMENTS, ...COMBAT, ...MAGIC }).map(
  ([name, recipe]) => {
    const file = `${name}.png`;
    writeFileSync(join(FOLDER, file), draw(recipe));
    return { name, file, columns: recipe.columns, rows: recipe.rows };
  },
);
const filepath = join(FOLDER, 'index.json');
writeFileSync(
  filepath,
  await format(JSON.stringify(index), { ...(await resolveConfig(filepath)), filepath }),
);
