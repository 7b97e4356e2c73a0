import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { readEffect } from '#shared/document/read';
import { textureFile, withTextureFile } from '#shared/document/texture-file';
import { writeEffect } from '#shared/document/write';
import { nameOf } from '#shared/file-names';
import { InputError, unlessRefused } from '#shared/input-error';
import { quote } from '#shared/messages';
import { namingFile, writeFileAtomically } from './files';
import { refuseNewerAt } from './newer-file';
import { portableRelative } from './paths';
import { copyOfTexture, missingTexturePath, writeTextureCopy } from './texture-copies';
import { pathInside } from './write-inside';

/**
 * Writes the effect to `target.path` and copies its textures below that folder, and gives their new paths.
 * Nothing is written unless all that it needs can be read. `locate` says where a path of the effect leads.
 */
export async function collectEffect(
  source: { name: string; text: string },
  locate: (file: string) => string,
  target: { path: string; mayReplace: boolean },
): Promise<string[]> {
  const effect = await namingFile(source.name, async () => readEffect(source.text));
  await refuseNewerAt(target.path);
  if (!target.mayReplace && existsSync(target.path)) {
    throw new InputError(`${target.path} already exists. Choose another folder, or replace it with --force.`);
  }
  const gathered = [];
  for (const [name, texture] of Object.entries(effect.textures ?? {})) {
    const place = `${source.name}: the texture ${quote(name)} cannot be read`;
    const reading = namingFile(place, async () => copyOfTexture(locate(textureFile(texture))));
    const copy = await (texture.optional ? unlessRefused(reading) : reading);
    gathered.push({ name, texture, copy });
  }

  const folder = dirname(target.path);
  await pathInside(folder, basename(target.path));
  const textures = { ...effect.textures };
  for (const { name, texture, copy } of gathered) {
    const path = copy
      ? portableRelative(folder, await writeTextureCopy(folder, copy))
      : missingTexturePath(nameOf(textureFile(texture)));
    textures[name] = withTextureFile(texture, path);
  }
  await writeFileAtomically(
    target.path,
    writeEffect(effect.textures ? { ...effect, textures } : effect, source.text),
  );
  return [...new Set(Object.values(textures).map(textureFile))];
}
