import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ATLAS_FILE_EXTENSIONS } from '#shared/document/texture-file';
import { EFFECT_EXTENSION } from '#shared/host-api';
import { IMAGE_EXTENSIONS } from '#shared/image';
import { InputError } from '#shared/input-error';
import type { LibraryApi } from '#shared/library-api';
import { builtInTexturePath, listBuiltInTextures } from './built-in-textures';
import { collectEffect } from './collect';
import { fileNameOf } from './document-host';
import { keepDroppedTextures } from './dropped-files';
import { EffectTextures } from './effect-textures';
import type { OpenDocuments } from './open-documents';
import { checkedSavePath, type Picking, type PickRequest } from './picking';
import { describeFile } from './saved-file';

export function serveLibrary(documents: OpenDocuments, { pick }: Picking): LibraryApi {
  const texturesOf = documents.partFor('effect', (document) => new EffectTextures(document));

  /** Where the name is taken, a save dialog asks whether to replace that file or to use another name. */
  async function pickCollectedPath(suggestedName: string): Promise<string | undefined> {
    const folder = await pick({ kind: 'folder', title: 'Collect into folder' });
    if (folder === undefined) return undefined;
    if (!existsSync(join(folder, suggestedName))) return join(folder, suggestedName);
    const title = `This folder already has ${suggestedName}`;
    const picked = await pick({ kind: 'save', title, suggestedName, extensions: [EFFECT_EXTENSION] }, folder);
    return picked === undefined ? undefined : checkedSavePath(picked, EFFECT_EXTENSION);
  }

  async function pickAndAdmit(id: number, request: PickRequest): Promise<string | undefined> {
    const { links } = texturesOf(id).document;
    const path = await pick(request);
    return path === undefined ? undefined : links.admit(path);
  }

  return {
    listBuiltInTextures,
    loadTexture: async (id, file) => texturesOf(id).load(file),
    awaitTextureChanges: async (id) => texturesOf(id).changes(),
    admitBuiltInTexture: async (id, name) =>
      texturesOf(id).document.links.admitHomeless(await builtInTexturePath(name)),
    pickFrameFolder: (id) => pickAndAdmit(id, { kind: 'folder', title: 'Choose a folder of frames' }),

    pickTexture(id) {
      const extensions = [...IMAGE_EXTENSIONS, ...ATLAS_FILE_EXTENSIONS];
      return pickAndAdmit(id, { kind: 'open', title: 'Choose a texture', extensions });
    },

    async keepDroppedFiles(id, files) {
      const { locker, links } = texturesOf(id).document;
      const { paths, problems } = await keepDroppedTextures(locker, files);
      return { paths: await Promise.all(paths.map((path) => links.admitHomeless(path))), problems };
    },

    async collectEffect(id, text, name) {
      const effect = texturesOf(id).document;
      const fileName = fileNameOf(effect, name);
      const path = await pickCollectedPath(fileName);
      if (path === undefined) return undefined;
      if (path === effect.path) {
        throw new InputError(`${dirname(path)} is where this effect is open. Collect it elsewhere.`);
      }
      const locate = (file: string): string => effect.links.pathOf(file);
      await collectEffect({ name: fileName, text }, locate, { path, mayReplace: true });
      return describeFile(path);
    },
  };
}
