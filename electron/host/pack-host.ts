import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { DocumentFile } from '#shared/document/opened-file';
import { EFFECT_EXTENSION } from '#shared/host-api';
import { IMAGE_EXTENSIONS } from '#shared/image';
import { InputError } from '#shared/input-error';
import type { EffectPick, PackHostApi, PackId } from '#shared/pack/host-api';
import { namingFile } from './files';
import { OpenPack } from './open-pack';
import { hasExtension } from './paths';
import { recallExportFolder, rememberExportFolder } from './preferences';
import { PACK_FORMAT } from './project-formats';
import { type Picking, type PickRequest, serveProjects } from './project-host';
import { readImage } from './textures';

const EFFECT_REQUESTS: Record<EffectPick, PickRequest> = {
  files: { kind: 'open', title: 'Choose effects', extensions: [EFFECT_EXTENSION], multiple: true },
  folder: { kind: 'folder', title: 'Choose a folder of effects' },
};
const natural = new Intl.Collator('en', { numeric: true });

/** `exportFolders` are those that the window may write in. */
export function servePacks(picking: Picking, exportFolders: Set<string>, closed?: AbortSignal): PackHostApi {
  const { pick, pickAll } = picking;
  const packs = serveProjects(picking, PACK_FORMAT, (project) => new OpenPack(project));
  closed?.addEventListener('abort', () => packs.all.forEach((pack) => void pack.close()));

  /** Preferences that cannot be written must not fail a save or an export. */
  async function rememberFolder({ project, exportFolder }: OpenPack): Promise<void> {
    if (project.path === undefined || exportFolder === undefined) return;
    await rememberExportFolder(project.path, exportFolder).catch((error: unknown) =>
      console.error(`The export folder will not be remembered. ${String(error)}`),
    );
  }

  const saving =
    (save: typeof packs.save) =>
    async (id: PackId, text: string): Promise<DocumentFile | undefined> => {
      const pack = packs.withId(id);
      const isNew = pack.project.path === undefined;
      const file = await save(id, text);
      if (isNew) await rememberFolder(pack);
      return file;
    };

  return {
    createPack: packs.create,
    openStartupPack: packs.openStartup,
    pickPack: packs.pick,
    savePack: saving(packs.save),
    savePackAs: saving(packs.saveAs),
    closePack: async (id) => packs.withId(id).close(),
    readPackEffect: async (id, file) => packs.withId(id).readEffect(file),
    loadPackTexture: async (id, file, texture) => packs.withId(id).loadTexture(file, texture),
    awaitPackChanges: async (id) => packs.withId(id).changes(),

    async pickPackEffects(id, kind) {
      const { project } = packs.withId(id);
      const picked = await pickAll(EFFECT_REQUESTS[kind]);
      const paths = kind === 'folder' && picked[0] ? await effectsBelow(picked[0]) : picked;
      if (picked[0] && paths.length === 0) {
        throw new InputError(`${picked[0]}: there is no effect in this folder`);
      }
      return paths.map((path) => project.admit(path));
    },

    async recallPackFolder(id) {
      const pack = packs.withId(id);
      const { path } = pack.project;
      // A copy made by Save as starts without a folder, or its export would replace the original's.
      if (path !== undefined) pack.exportFolder = await recallExportFolder(path);
      if (pack.exportFolder !== undefined) exportFolders.add(pack.exportFolder);
      return pack.exportFolder;
    },

    async pickPackFolder(id) {
      const pack = packs.withId(id);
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
  for (const entry of entries.sort((a, b) => natural.compare(a.name, b.name))) {
    if (entry.name.startsWith('.')) continue;
    const path = join(folder, entry.name);
    if (entry.isDirectory()) paths.push(...(await effectsBelow(path)));
    else if (hasExtension(path, EFFECT_EXTENSION)) paths.push(path);
  }
  return paths;
}
