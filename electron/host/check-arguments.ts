import * as z from 'zod';
import { SOURCE_PICKS } from '#shared/atlas/project/host-api';
import { sourceSchema } from '#shared/atlas/project/sources';
import type { BrowseApi, HostApi } from '#shared/host-api';
import { isDrawableText } from '#shared/image';
import { EFFECT_PICKS } from '#shared/pack/host-api';
import { preferencesSchema } from './preferences';

type ServedApi = HostApi & BrowseApi;

const id = z.int().nonnegative();
const bytes = z.int().nonnegative();
const text = z.string();
const nothing = z.tuple([]);

const ARGUMENTS: { [Name in keyof ServedApi]: z.ZodType<Parameters<ServedApi[Name]>> } = {
  readPreferences: nothing,
  writePreferences: z.tuple([preferencesSchema]),
  listExamples: nothing,
  createEffect: nothing,
  openExample: z.tuple([text]),
  openStartupEffect: nothing,
  pickEffect: nothing,
  saveEffect: z.tuple([id, text, text]),
  saveEffectAs: z.tuple([id, text, text]),
  pickTexture: z.tuple([id]),
  loadTexture: z.tuple([id, text]),
  listBuiltInTextures: nothing,
  admitBuiltInTexture: z.tuple([id, text]),
  pickFrameFolder: z.tuple([id]),
  keepDroppedFiles: z.tuple([id, z.array(z.object({ path: text, bytes: z.instanceof(Uint8Array) }))]),
  awaitTextureChanges: z.tuple([id]),
  closeEffect: z.tuple([id]),
  collectEffect: z.tuple([id, text, text]),
  drawText: z.tuple([text.refine(isDrawableText)]),
  pickExportFolder: nothing,
  writeExportFile: z.tuple([text, text, z.instanceof(Uint8Array), bytes]),
  moveExportFile: z.tuple([text, text, text]),
  readExportFile: z.tuple([text, text, z.object({ at: bytes, length: bytes.max(2 ** 30) }).optional()]),
  digestExportFiles: z.tuple([text, z.array(text)]),
  listExportFolder: z.tuple([text, text]),
  removeExportFile: z.tuple([text, text]),
  createAtlas: nothing,
  openStartupAtlas: nothing,
  pickAtlas: nothing,
  saveAtlas: z.tuple([id, text]),
  saveAtlasAs: z.tuple([id, text]),
  pickAtlasSources: z.tuple([id, z.enum(SOURCE_PICKS)]),
  loadAtlasSource: z.tuple([id, sourceSchema]),
  pickAtlasExport: z.tuple([id, text, text]),
  writeAtlasExport: z.tuple([id, z.array(z.object({ path: text, bytes: z.instanceof(Uint8Array) }))]),
  createPack: nothing,
  openStartupPack: nothing,
  pickPack: nothing,
  savePack: z.tuple([id, text]),
  savePackAs: z.tuple([id, text]),
  closePack: z.tuple([id]),
  pickPackEffects: z.tuple([id, z.enum(EFFECT_PICKS)]),
  readPackEffect: z.tuple([id, text]),
  loadPackTexture: z.tuple([id, text, text]),
  awaitPackChanges: z.tuple([id]),
  recallPackFolder: z.tuple([id]),
  pickPackFolder: z.tuple([id]),
  pickScreenshot: nothing,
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
