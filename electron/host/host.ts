import { dirname, resolve } from 'node:path';
import type { DialogApi, HostApi } from '#shared/host-api';
import { InputError } from '#shared/input-error';
import type { ExportFolder } from '#shared/pack/export-folder';
import { serveAtlases } from './atlas-host';
import { serveDocuments } from './document-host';
import { exportFolderAt } from './export-folder';
import { serveImports } from './import-host';
import { serveLibrary } from './library-host';
import { OpenDocuments } from './open-documents';
import { servePacks } from './pack-host';
import { createPicking } from './picking';
import { readPreferences, writePreferences } from './preferences';
import { serveStage } from './stage-host';
import { drawText } from './textures';

export interface HostOptions {
  /** Where the first dialog starts, unless there is a startup file. */
  workingFolder: string;
  startupFile?: string;
  /** What the user has dropped on the window so far. Only the desktop app can know. */
  droppedPaths?: ReadonlySet<string>;
  /** Aborts when the window has gone. */
  closed?: AbortSignal;
}

/** Serves one window. It reads and writes only what the user opened, picked or dropped in that window. */
export function createHost(dialogs: DialogApi, options: HostOptions): HostApi {
  const exportFolders = new Set<string>();
  const startupFile = options.startupFile && resolve(options.startupFile);
  const firstFolder = startupFile ? dirname(startupFile) : resolve(options.workingFolder);
  const picking = createPicking(dialogs, firstFolder, options.droppedPaths);
  const documents = new OpenDocuments();
  const { onFirstSave, ...packs } = servePacks(documents, picking, exportFolders);
  const { openFile, ...opening } = serveDocuments(documents, picking, { startupFile, onFirstSave });

  options.closed?.addEventListener('abort', () => documents.abandon());

  function pickedFolder(folder: string): ExportFolder {
    if (!exportFolders.has(folder))
      throw new InputError(`${folder}: choose this folder with the dialog first`);
    return exportFolderAt(folder);
  }

  return {
    ...opening,
    ...serveImports(documents, picking, openFile),
    ...serveLibrary(documents, picking),
    ...serveAtlases(documents, picking),
    ...serveStage(documents, picking),
    ...packs,
    readPreferences,
    writePreferences,
    drawText,

    async pickExportFolder() {
      const folder = await picking.pick({ kind: 'folder', title: 'Export to folder' });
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
