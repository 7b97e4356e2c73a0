import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { readEffect } from '#shared/document/read';
import { loadTexture } from '../../../electron/host/frame-sets';
import { setUpWindow } from './host-windows';
import { redsOf } from './pngs';

/** With a comment, and with textures that are named by their places in the list. */
export const effectText = (...textures) =>
  `// kept\n${JSON.stringify({ sparkloom: 1, textures: { ...textures }, systems: [] })}`;

/** A window that has opened `fx/a.sparkloom`, an effect with these textures. */
export async function openEffect(...textures) {
  const text = effectText(...textures);
  const window = setUpWindow({ 'fx/a.sparkloom': text }, 'fx/a.sparkloom');
  const { id } = await window.host.openStartupFile();
  const reds = (file) => window.host.loadTexture(id, file).then(redsOf, () => 'unreadable');

  /** Reloads as the window does, only when told to, until the texture is as wanted. */
  async function told(file, wanted) {
    do expect(await window.host.awaitTextureChanges(id)).toContain(file);
    while (String(await reds(file)) !== String(wanted));
  }
  return { ...window, text, id, reds, told };
}

/** The paths in the effect at `path`, each with the reds of the frames that it leads to. */
export async function texturesIn(path) {
  const { textures } = readEffect(readFileSync(path, 'utf8'));
  const files = Object.values(textures).map(({ file, atlas }) => file ?? atlas);
  return Promise.all(files.map(async (file) => [file, redsOf(await loadTexture(path, file))]));
}
