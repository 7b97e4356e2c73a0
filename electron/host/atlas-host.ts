import { basename, dirname, join } from 'node:path';
import { ATLAS_EXTENSIONS } from '#shared/atlas/formats/extensions';
import type { AtlasHostApi, SourcePick } from '#shared/atlas/project/host-api';
import { IMAGE_EXTENSIONS } from '#shared/image';
import { InputError } from '#shared/input-error';
import { listFrameFiles } from './frame-folder';
import { OpenAtlas } from './open-atlas';
import { ATLAS_FORMAT } from './project-formats';
import { type Picking, type PickRequest, serveProjects } from './project-host';

const SOURCE_REQUESTS: Record<SourcePick, PickRequest> = {
  image: { kind: 'open', title: 'Choose an image', extensions: IMAGE_EXTENSIONS },
  images: { kind: 'open', title: 'Choose images', extensions: IMAGE_EXTENSIONS, multiple: true },
  folder: { kind: 'folder', title: 'Choose a folder of images' },
  atlas: { kind: 'open', title: 'Choose an atlas', extensions: ATLAS_EXTENSIONS },
};

export function serveAtlases(picking: Picking): AtlasHostApi {
  const { pick, pickAll, checkedSavePath } = picking;
  const atlases = serveProjects(picking, ATLAS_FORMAT, (project) => new OpenAtlas(project));

  return {
    createAtlas: atlases.create,
    openStartupAtlas: atlases.openStartup,
    pickAtlas: atlases.pick,
    saveAtlas: atlases.save,
    saveAtlasAs: atlases.saveAs,
    loadAtlasSource: async (id, source) => atlases.withId(id).load(source),
    writeAtlasExport: async (id, files) => atlases.withId(id).export(files),

    async pickAtlasSources(id, kind) {
      const atlas = atlases.withId(id);
      const picked = await pickAll(SOURCE_REQUESTS[kind]);
      const paths = kind === 'folder' && picked[0] ? await imagesIn(picked[0]) : picked;
      return paths.map((path) => atlas.project.admit(path));
    },

    async pickAtlasExport(id, baseName, extension) {
      const atlas = atlases.withId(id);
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
