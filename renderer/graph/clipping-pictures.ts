import { strFromU8, strToU8 } from 'fflate';
import { encodePng } from '#shared/bake/png';
import type { Clipping } from '#shared/document/clipping';
import { LIMITS } from '#shared/document/limits';
import type { Texture } from '#shared/document/schema';
import { textureFile } from '#shared/document/texture-file';
import { InputError } from '#shared/input-error';
import { own } from '#shared/lookup';
import { useDocumentStore } from '../document/document-store';
import { useFilesStore } from '../files/files-store';
import { host } from '../host/host';

// A path means nothing in another folder, and pasted text must not get a file read. So the pixels travel.

/** What a node reads of a texture, which is its first frame, as a PNG in base64. */
function pictureOf(texture: Texture): string | undefined {
  const image = useFilesStore().images.get(textureFile(texture))?.frames[0]?.image;
  return image && btoa(strFromU8(encodePng(image), true));
}

/** A texture that is missing, or too large for the clipping, goes by its path alone. */
export function withPictures(clipping: Clipping): Clipping {
  let roomBytes = LIMITS.fileBytes * 0.75;
  const pictures = Object.entries(clipping.textures ?? {}).flatMap(([name, texture]) => {
    const picture = pictureOf(texture);
    if (picture === undefined || picture.length > roomBytes) return [];
    roomBytes -= picture.length;
    return [[name, picture] as const];
  });
  return pictures.length > 0 ? { ...clipping, pictures: Object.fromEntries(pictures) } : clipping;
}

/** The clipping with textures that the open effect can read. Undefined if that fails, which is reported. */
export function withOwnTextures(clipping: Clipping): Promise<Clipping | undefined> {
  const listed = Object.entries(useDocumentStore().effect.textures ?? {});
  return useFilesStore().withEffect('Could not paste.', async (effectId) => {
    const textures = { ...clipping.textures };
    for (const name of Object.keys(textures)) {
      const picture = own(clipping.pictures, name);
      if (picture === undefined) continue;
      const twin = listed.find(([other, each]) => other.startsWith(name) && pictureOf(each) === picture);
      if (twin) {
        textures[name] = twin[1];
        continue;
      }
      const path = `${name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60) || 'texture'}.png`;
      const bytes = strToU8(atob(picture), true);
      const { paths, problems } = await host.keepDroppedFiles(effectId, [{ path, bytes }]);
      if (paths[0] === undefined) throw new InputError(problems.join('; '));
      textures[name] = { file: paths[0] };
    }
    return { ...clipping, textures };
  });
}
