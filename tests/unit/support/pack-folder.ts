import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { effectOf, life, once, spray, system, tint } from '../../support/effects';

/** Three frames of a few textured sparks, in the colour of its knob. */
export const puff = (rest = {}) =>
  effectOf(
    system(
      { ...life(0.1), ...spray(200), ...tint({ knob: 'tint' }) },
      { emitter: once(4), sprite: { texture: 'dot', size: 8 } },
    ),
    { knobs: { tint: { type: 'color', value: '#ffffff' } }, textures: { dot: { file: 'dot.png' } }, ...rest },
  );

/** Each file below a folder, with what `describe` says of it: by default its bytes. */
export function filesIn(root, describe = (path) => readFileSync(path, 'base64')) {
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).sort();
  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(root, path)).isFile())
      .map((path) => [path.replaceAll(sep, '/'), describe(join(root, path))]),
  );
}

/** It changes when a file is written again, even with the same bytes. */
export function stampOf(path) {
  const { ino, mtimeMs } = statSync(path);
  return `${ino} ${mtimeMs}`;
}
