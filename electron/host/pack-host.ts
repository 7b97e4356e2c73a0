import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { EFFECT_EXTENSION } from '#shared/host-api';
import { IMAGE_EXTENSIONS } from '#shared/image';
import { InputError } from '#shared/input-error';
import type { EffectPick, PackHostApi, PackId } from '#shared/pack/host-api';
import { namingFile } from './files';
import type { OpenDocuments } from './open-documents';
import { OpenPack } from './open-pack';
import { hasExtension, naturalOrder } from './paths';
import type { Picking, PickRequest } from './picking';
import { recallExportFolder, rememberExportFolder } from './preferences';
import { readImage } from './textures';

const EFFECT_REQUESTS: Record<EffectPick, PickRequest> = {
  files: { kind: 'open', title: 'Choose effects', extensions: [EFFECT_EXTENSION], multiple: true },
  folder: { kind: 'folder', title: 'Choose a folder of effects' },
};

/** `exportFolders` are those that the window may write in. */
export function servePacks(
  documents: OpenDocuments,
  { pick, pickAll, dropped }: Picking,
  exportFolders: Set<string>,
): PackHostApi & { onFirstSave(id: PackId): Promise<void> } {
  const packWith = documents.partFor('pack', (document) => new OpenPack(document));

  /** Preferences that cannot be written must not fail a save or an export. */
  async function rememberFolder({ document, exportFolder }: OpenPack): Promise<void> {
    if (document.path === undefined || exportFolder === undefined) return;
    await rememberExportFolder(document.path, exportFolder).catch((error: unknown) =>
      console.error(`The export folder will not be remembered. ${String(error)}`),
    );
  }

  return {
    async onFirstSave(id) {
      if (documents.withId(id).source.kind === 'pack') await rememberFolder(packWith(id));
    },

    readPackEffect: async (id, file) => packWith(id).readEffect(file),
    loadPackTexture: async (id, file, texture) => packWith(id).loadTexture(file, texture),
    awaitPackChanges: async (id) => packWith(id).changes(),

    async pickPackEffects(id, kind) {
      const { document } = packWith(id);
      const picked = await pickAll(EFFECT_REQUESTS[kind]);
      const paths = kind === 'folder' && picked[0] ? await effectsBelow(picked[0]) : picked;
      if (picked[0] && paths.length === 0) {
        throw new InputError(`${picked[0]}: there is no effect in this folder`);
      }
      return paths.map((path) => document.links.admit(path));
    },

    async admitDroppedEffects(id, paths) {
      const { links } = packWith(id).document;
      const effects: string[] = [];
      for (const path of paths.map(dropped)) {
        if ((await namingFile(path, () => stat(path))).isDirectory())
          effects.push(...(await effectsBelow(path)));
        else if (hasExtension(path, EFFECT_EXTENSION)) effects.push(path);
      }
      if (effects.length === 0) throw new InputError('There is no effect among these.');
      return effects.map((path) => links.admit(path));
    },

    async recallPackFolder(id) {
      const pack = packWith(id);
      const { path } = pack.document;
      // A copy made by Save as starts without a folder, or its export would replace the original's.
      if (path !== undefined) pack.exportFolder = await recallExportFolder(path);
      if (pack.exportFolder !== undefined) exportFolders.add(pack.exportFolder);
      return pack.exportFolder;
    },

    async pickPackFolder(id) {
      const pack = packWith(id);
      const folder = await pick({ kind: 'folder', title: 'Export to folder' }, pack.exportFolder);
      if (folder === undefined) return undefined;
      exportFolders.add((pack.exportFolder = folder));
      await rememberFolder(pack);
      return folder;
    },

    async pickScreenshot() {
      const path = await pick({ kind: 'open', title: 'Choose a screenshot', extensions: IMAGE_EXTENSIONS });
      return path === undefined ? undefined : readImage(path);
    },
  };
}

/** Hidden files are left out, and links to folders are not followed. */
async function effectsBelow(folder: string): Promise<string[]> {
  const entries = await namingFile(folder, () => readdir(folder, { withFileTypes: true }));
  const paths: string[] = [];
  for (const entry of entries.sort((a, b) => naturalOrder(a.name, b.name))) {
    if (entry.name.startsWith('.')) continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) paths.push(...(await effectsBelow(path)));
    else if (hasExtension(path, EFFECT_EXTENSION)) paths.push(path);
  }
  return paths;
}
