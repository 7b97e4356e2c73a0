import * as z from 'zod';
import { SOURCE_PICKS } from '#shared/atlas/project/host-api';
import { sourceSchema } from '#shared/atlas/project/sources';
import { DOCUMENT_KINDS } from '#shared/document/opened-file';
import type { BrowseApi, HostApi } from '#shared/host-api';
import { isDrawableText } from '#shared/image';
import { IMPORT_PICKS } from '#shared/importers/host-api';
import { EFFECT_PICKS } from '#shared/pack/host-api';
import { preferencesSchema } from './preferences';

type ServedApi = HostApi & BrowseApi;

const id = z.int().nonnegative();
const bytes = z.int().nonnegative();
const text = z.string();
const carriedFile = z.object({ path: text, bytes: z.instanceof(Uint8Array) });
const nothing = z.tuple([]);

const ARGUMENTS: { [Name in keyof ServedApi]: z.ZodType<Parameters<ServedApi[Name]>> } = {
  readPreferences: nothing,
  writePreferences: z.tuple([preferencesSchema]),
  listExamples: nothing,
  createDocument: z.tuple([z.enum(DOCUMENT_KINDS)]),
  openExample: z.tuple([text]),
  openStartupFile: nothing,
  pickDocument: nothing,
  listRecentFiles: nothing,
  clearRecentFiles: nothing,
  reopenFile: z.tuple([text]),
  openDroppedFile: z.tuple([text]),
  openDroppedCopy: z.tuple([carriedFile, z.array(carriedFile)]),
  closeDocument: z.tuple([id]),
  saveDocument: z.tuple([id, text, text]),
  saveDocumentAs: z.tuple([id, text, text]),
  awaitFileActivity: z.tuple([id]),
  inspectFile: z.tuple([id]),
  acceptFileChange: z.tuple([id]),
  autosave: z.tuple([id, text]),
  discardAutosave: z.tuple([id]),
  recoverDocuments: nothing,
  pickTexture: z.tuple([id]),
  loadTexture: z.tuple([id, text]),
  listBuiltInTextures: nothing,
  admitBuiltInTexture: z.tuple([id, text]),
  pickFrameFolder: z.tuple([id]),
  keepDroppedFiles: z.tuple([id, z.array(carriedFile)]),
  awaitTextureChanges: z.tuple([id]),
  collectEffect: z.tuple([id, text, text]),
  drawText: z.tuple([text.refine(isDrawableText)]),
  pickExportFolder: nothing,
  writeExportFile: z.tuple([text, text, z.instanceof(Uint8Array), bytes]),
  moveExportFile: z.tuple([text, text, text]),
  readExportFile: z.tuple([text, text, z.object({ at: bytes, length: bytes.max(2 ** 30) }).optional()]),
  digestExportFiles: z.tuple([text, z.array(text)]),
  listExportFolder: z.tuple([text, text]),
  removeExportFile: z.tuple([text, text]),
  admitDroppedSources: z.tuple([id, z.array(text)]),
  keepDroppedSources: z.tuple([id, z.array(carriedFile)]),
  awaitSourceChanges: z.tuple([id]),
  pickAtlasSources: z.tuple([id, z.enum(SOURCE_PICKS)]),
  loadAtlasSource: z.tuple([id, sourceSchema]),
  pickAtlasExport: z.tuple([id, text, text]),
  writeAtlasExport: z.tuple([id, z.array(carriedFile)]),
  admitDroppedEffects: z.tuple([id, z.array(text)]),
  pickPackEffects: z.tuple([id, z.enum(EFFECT_PICKS)]),
  readPackEffect: z.tuple([id, text]),
  loadPackTexture: z.tuple([id, text, text]),
  awaitPackChanges: z.tuple([id]),
  recallPackFolder: z.tuple([id]),
  pickPackFolder: z.tuple([id]),
  pickScreenshot: nothing,
  pickImport: z.tuple([z.enum(IMPORT_PICKS)]),
  importDropped: z.tuple([z.array(text)]),
  importDroppedCopies: z.tuple([z.array(carriedFile)]),
  settleImport: z.tuple([z.boolean()]),
  readWorlds: nothing,
  exportStagePage: z.tuple([text, z.object({ id, text, name: text }).optional()]),
  listFolder: z.tuple([text]),
  locate: z.tuple([text, text]),
};

/** The same functions, refusing arguments of the wrong type: the type checker does not see across a transport. */
export function checkingArguments(api: Partial<ServedApi>): object {
  return Object.fromEntries(
    Object.entries(api).map(([name, serve]) => [
      name,
      (...args: unknown[]) => Reflect.apply(serve, api, ARGUMENTS[name as keyof ServedApi].parse(args)),
    ]),
  );
}
