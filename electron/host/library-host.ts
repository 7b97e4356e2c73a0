import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { EFFECT_EXTENSION, type EffectId, type PathRequest } from '#shared/host-api';
import { InputError } from '#shared/input-error';
import type { LibraryApi } from '#shared/library-api';
import { builtInTexturePath, listBuiltInTextures } from './built-in-textures';
import { collectEffect } from './collect';
import type { OpenEffect } from './open-effect';

/** What the library shares with the rest of the host. */
interface HostParts {
  effectWith(id: EffectId): OpenEffect;
  pick(request: Omit<PathRequest, 'folder'>, folder?: string): Promise<string | undefined>;
  checkedSavePath(picked: string): string;
  fileNameOf(effect: OpenEffect, name: string): string;
}

export function serveLibrary({ effectWith, pick, checkedSavePath, fileNameOf }: HostParts): LibraryApi {
  /** Where the name is taken, a save dialog asks whether to replace that file or to use another name. */
  async function pickCollectedPath(suggestedName: string): Promise<string | undefined> {
    const folder = await pick({ kind: 'folder', title: 'Collect into folder' });
    if (folder === undefined) return undefined;
    if (!existsSync(join(folder, suggestedName))) return join(folder, suggestedName);
    const title = `This folder already has ${suggestedName}`;
    const picked = await pick({ kind: 'save', title, suggestedName, extensions: [EFFECT_EXTENSION] }, folder);
    return picked === undefined ? undefined : checkedSavePath(picked);
  }

  return {
    listBuiltInTextures,
    admitBuiltInTexture: async (id, name) =>
      effectWith(id).textures.admitHomeless(await builtInTexturePath(name)),
    keepDroppedFiles: async (id, files) => effectWith(id).textures.keepDropped(files),
    awaitTextureChanges: async (id) => effectWith(id).textures.changes(),
    closeEffect: async (id) => effectWith(id).textures.close(),

    async pickFrameFolder(id) {
      const { textures } = effectWith(id);
      const folder = await pick({ kind: 'folder', title: 'Choose a folder of frames' });
      return folder === undefined ? undefined : textures.admit(folder);
    },

    async collectEffect(id, text, name) {
      const effect = effectWith(id);
      const fileName = fileNameOf(effect, name);
      const path = await pickCollectedPath(fileName);
      if (path === undefined) return undefined;
      if (path === effect.path) {
        throw new InputError(`${dirname(path)} is where this effect is open. Collect it elsewhere.`);
      }
      const locate = (file: string): string => effect.textures.pathOf(file);
      await collectEffect({ name: fileName, text }, locate, { path, mayReplace: true });
      return { path, name: basename(path) };
    },
  };
}
