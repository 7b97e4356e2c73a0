import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { DocumentFile, OpenedDocument } from '#shared/document/opened-file';
import { ATLAS_FILE_EXTENSIONS } from '#shared/document/texture-file';
import {
  type DialogApi,
  EFFECT_EXTENSION,
  type EffectId,
  type HostApi,
  type PathRequest,
} from '#shared/host-api';
import { IMAGE_EXTENSIONS } from '#shared/image';
import { InputError } from '#shared/input-error';
import type { ExportFolder } from '#shared/pack/export-folder';
import { serveAtlases } from './atlas-host';
import { examplePath, EXAMPLES_FOLDER, listExamples } from './examples';
import { exportFolderAt } from './export-folder';
import { serveLibrary } from './library-host';
import { OpenEffect } from './open-effect';
import { servePacks } from './pack-host';
import { hasExtension, isInside, nearestExisting } from './paths';
import { readPreferences, writePreferences } from './preferences';
import { projectFormatOf } from './project-formats';
import { describeFile, type Picking } from './project-host';
import { drawText } from './textures';

export interface HostOptions {
  /** Where the first dialog starts, unless there is a startup file. */
  workingFolder: string;
  startupFile?: string;
  /** Aborts when the window has gone. */
  closed?: AbortSignal;
}

/** Serves one window. It reads and writes only what the user opened or picked in that window. */
export function createHost(dialogs: DialogApi, options: HostOptions): HostApi {
  const effects: OpenEffect[] = [];
  const exportFolders = new Set<string>();
  const startupFile = options.startupFile && resolve(options.startupFile);
  let lastFolder = startupFile ? dirname(startupFile) : resolve(options.workingFolder);

  options.closed?.addEventListener('abort', () => effects.forEach(({ textures }) => void textures.close()));

  function effectWith(id: EffectId): OpenEffect {
    const effect = effects[id];
    if (!effect) throw new Error(`No open effect has the id ${id}.`);
    return effect;
  }

  function pickedFolder(folder: string): ExportFolder {
    if (!exportFolders.has(folder))
      throw new InputError(`${folder}: choose this folder with the dialog first`);
    return exportFolderAt(folder);
  }

  const keep = (effect: OpenEffect): EffectId => effects.push(effect) - 1;

  async function pickAll(request: Omit<PathRequest, 'folder'>, folder = lastFolder): Promise<string[]> {
    const answer = await dialogs.pickPath({ ...request, folder: nearestExisting(folder) });
    const paths = [answer ?? []].flat().map((path) => resolve(path));
    if (paths[0] !== undefined) lastFolder = dirname(paths[0]);
    return paths;
  }

  const pick = async (...args: Parameters<typeof pickAll>): Promise<string | undefined> =>
    (await pickAll(...args))[0];

  async function openFile(path: string): Promise<OpenedDocument> {
    const { effect, text } = await OpenEffect.read(path);
    return { id: keep(effect), text, file: describeFile(path) };
  }

  async function saveEffectAs(id: EffectId, text: string, name: string): Promise<DocumentFile | undefined> {
    const effect = effectWith(id);
    const suggestedName = fileNameOf(effect, name);
    const picked = await pick(
      { kind: 'save', title: 'Save effect', suggestedName, extensions: [EFFECT_EXTENSION] },
      effect.path && dirname(effect.path),
    );
    if (picked === undefined) return undefined;
    const path = checkedSavePath(picked);
    await effect.saveAs(path, text);
    return describeFile(path);
  }

  const picking: Picking = { startupFile, pick, pickAll, checkedSavePath, lastFolder: () => lastFolder };

  return {
    ...serveAtlases(picking),
    ...servePacks(picking, exportFolders, options.closed),
    readPreferences,
    writePreferences,
    listExamples,
    saveEffectAs,
    drawText,
    ...serveLibrary({ effectWith, pick, checkedSavePath, fileNameOf }),

    createEffect: async () => ({ id: keep(new OpenEffect(lastFolder)) }),

    async openExample(name) {
      const { effect, text } = await OpenEffect.read(await examplePath(name), { isExample: true });
      return { id: keep(effect), text };
    },

    openStartupEffect: async () =>
      startupFile && !projectFormatOf(startupFile) ? openFile(startupFile) : undefined,

    async pickEffect() {
      const path = await pick({ kind: 'open', title: 'Open effect', extensions: [EFFECT_EXTENSION] });
      return path === undefined ? undefined : openFile(path);
    },

    async saveEffect(id, text, suggestedName) {
      const effect = effectWith(id);
      if (effect.path === undefined) return saveEffectAs(id, text, suggestedName);
      await effect.save(effect.path, text);
      return describeFile(effect.path);
    },

    async pickTexture(id) {
      const effect = effectWith(id);
      const extensions = [...IMAGE_EXTENSIONS, ...ATLAS_FILE_EXTENSIONS];
      const path = await pick({ kind: 'open', title: 'Choose a texture', extensions });
      return path === undefined ? undefined : effect.textures.admit(path);
    },

    loadTexture: async (id, file) => effectWith(id).textures.load(file),

    async pickExportFolder() {
      const folder = await pick({ kind: 'folder', title: 'Export to folder' });
      if (folder !== undefined) exportFolders.add(folder);
      return folder;
    },

    writeExportFile: async (folder, ...args) => pickedFolder(folder).write(...args),
    moveExportFile: async (folder, ...args) => pickedFolder(folder).move(...args),
    readExportFile: async (folder, ...args) => pickedFolder(folder).read(...args),
    digestExportFiles: async (folder, paths) => pickedFolder(folder).digests(paths),
    listExportFolder: async (folder, path) => pickedFolder(folder).list(path),
    removeExportFile: async (folder, path) => pickedFolder(folder).remove(path),
  };
}

const fileNameOf = ({ path }: OpenEffect, name: string): string =>
  path ? basename(path) : safeFileName(name) + EFFECT_EXTENSION;

/** Without the characters that some file system refuses. */
const safeFileName = (name: string): string =>
  name.replace(/[\p{Cc}<>:"/\\|?*]+/gu, ' ').replace(/^[\s.]+|[\s.]+$/g, '') || 'Untitled';

function checkedSavePath(picked: string, extension = EFFECT_EXTENSION): string {
  const path = hasExtension(picked, extension) ? picked : picked + extension;
  if (!existsSync(path)) return path;
  if (isInside(EXAMPLES_FOLDER, path)) {
    throw new InputError(`${path}: this is one of the examples. Save your copy under another name.`);
  }
  // The dialog asked about replacing the name that was typed, which is not this one.
  if (path !== picked)
    throw new InputError(`${path} already exists. Pick it by its full name to replace it.`);
  return path;
}
