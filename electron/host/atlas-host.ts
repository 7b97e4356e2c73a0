import { statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ATLAS_EXTENSIONS } from '#shared/atlas/formats/extensions';
import type { AtlasHostApi, AtlasId, SourcePick } from '#shared/atlas/project/host-api';
import { IMAGE_EXTENSIONS } from '#shared/image';
import { InputError } from '#shared/input-error';
import type { DroppedTextures } from '#shared/library-api';
import { keepDroppedTextures, texturesAmong } from './dropped-files';
import { listFrameFiles } from './frame-folder';
import { OpenAtlas } from './open-atlas';
import type { OpenDocuments } from './open-documents';
import { checkedSavePath, type Picking, type PickRequest } from './picking';

const SOURCE_REQUESTS: Record<SourcePick, PickRequest> = {
  image: { kind: 'open', title: 'Choose an image', extensions: IMAGE_EXTENSIONS },
  images: { kind: 'open', title: 'Choose images', extensions: IMAGE_EXTENSIONS, multiple: true },
  folder: { kind: 'folder', title: 'Choose a folder of images' },
  atlas: { kind: 'open', title: 'Choose an atlas', extensions: ATLAS_EXTENSIONS },
};

export function serveAtlases(documents: OpenDocuments, { pick, pickAll, dropped }: Picking): AtlasHostApi {
  const atlasWith = documents.partFor('atlas', (document) => new OpenAtlas(document));

  /** A folder stands for the images in it. */
  async function admit(id: AtlasId, { paths, problems }: DroppedTextures): Promise<DroppedTextures> {
    const { links, locker } = atlasWith(id).document;
    const files: string[] = [];
    for (const each of paths) {
      for (const path of statSync(each).isDirectory() ? await imagesIn(each) : [each]) {
        files.push(locker.holds(path) ? await links.admitHomeless(path) : links.admit(path));
      }
    }
    return { paths: files, problems };
  }

  return {
    admitDroppedSources: async (id, paths) => admit(id, await texturesAmong(paths.map(dropped))),
    keepDroppedSources: async (id, files) =>
      admit(id, await keepDroppedTextures(atlasWith(id).document.locker, files)),
    awaitSourceChanges: async (id) => atlasWith(id).changes(),
    loadAtlasSource: async (id, source) => atlasWith(id).load(source),
    writeAtlasExport: async (id, files) => atlasWith(id).export(files),

    async pickAtlasSources(id, kind) {
      const atlas = atlasWith(id);
      const picked = await pickAll(SOURCE_REQUESTS[kind]);
      const paths = kind === 'folder' && picked[0] ? await imagesIn(picked[0]) : picked;
      return paths.map((path) => atlas.document.links.admit(path));
    },

    async pickAtlasExport(id, baseName, extension) {
      const atlas = atlasWith(id);
      const suggestedName = basename(baseName + extension);
      const picked = await pick(
        { kind: 'save', title: 'Export atlas', suggestedName, extensions: [extension] },
        atlas.exportFolder,
      );
      if (picked === undefined) return undefined;
      const path = checkedSavePath(picked, extension);
      atlas.exportFolder = dirname(path);
      return basename(path).slice(0, -extension.length);
    },
  };
}

async function imagesIn(folder: string): Promise<string[]> {
  const names = await listFrameFiles(folder);
  if (names.length === 0) throw new InputError(`${folder}: there is no image in this folder`);
  return names.map((name) => join(folder, name));
}
