import { basename, dirname, join } from 'node:path';
import { ATLAS_EXTENSIONS } from '#shared/atlas/formats/extensions';
import type { AtlasFile, AtlasHostApi, AtlasId, SourcePick } from '#shared/atlas/project/host-api';
import { ATLAS_EXTENSION } from '#shared/atlas/project/project';
import type { PathRequest } from '#shared/host-api';
import { IMAGE_EXTENSIONS } from '#shared/image';
import { InputError } from '#shared/input-error';
import { listFrameFiles } from './frame-folder';
import { OpenAtlas } from './open-atlas';

type Request = Omit<PathRequest, 'folder'>;

/** What the rest of the host lends: its dialogs start where the last one ended. */
export interface Picking {
  pick(request: Request, folder?: string): Promise<string | undefined>;
  pickAll(request: Request): Promise<string[]>;
  checkedSavePath(picked: string, extension: string): string;
  lastFolder(): string;
}

const SOURCE_REQUESTS: Record<SourcePick, Request> = {
  image: { kind: 'open', title: 'Choose an image', extensions: IMAGE_EXTENSIONS },
  images: { kind: 'open', title: 'Choose images', extensions: IMAGE_EXTENSIONS, multiple: true },
  folder: { kind: 'folder', title: 'Choose a folder of images' },
  atlas: { kind: 'open', title: 'Choose an atlas', extensions: ATLAS_EXTENSIONS },
};

export function serveAtlases({ pick, pickAll, checkedSavePath, lastFolder }: Picking): AtlasHostApi {
  const atlases: OpenAtlas[] = [];
  const keep = (atlas: OpenAtlas): AtlasId => atlases.push(atlas) - 1;

  function atlasWith(id: AtlasId): OpenAtlas {
    const atlas = atlases[id];
    if (!atlas) throw new Error(`No open atlas has the id ${id}.`);
    return atlas;
  }

  async function saveAtlasAs(id: AtlasId, text: string): Promise<AtlasFile | undefined> {
    const atlas = atlasWith(id);
    const suggestedName = basename(atlas.path ?? `Untitled${ATLAS_EXTENSION}`);
    const picked = await pick(
      { kind: 'save', title: 'Save atlas', suggestedName, extensions: [ATLAS_EXTENSION] },
      atlas.path && dirname(atlas.path),
    );
    if (picked === undefined) return undefined;
    const path = checkedSavePath(picked, ATLAS_EXTENSION);
    await atlas.saveAs(path, text);
    return describe(path);
  }

  return {
    saveAtlasAs,
    createAtlas: async () => ({ id: keep(new OpenAtlas(lastFolder())) }),
    loadAtlasSource: async (id, source) => atlasWith(id).load(source),
    writeAtlasExport: async (id, files) => atlasWith(id).export(files),

    async pickAtlas() {
      const path = await pick({ kind: 'open', title: 'Open atlas', extensions: [ATLAS_EXTENSION] });
      if (path === undefined) return undefined;
      const { atlas, text } = await OpenAtlas.read(path);
      return { id: keep(atlas), text, file: describe(path) };
    },

    async saveAtlas(id, text) {
      const atlas = atlasWith(id);
      if (atlas.path === undefined) return saveAtlasAs(id, text);
      await atlas.save(atlas.path, text);
      return describe(atlas.path);
    },

    async pickAtlasSources(id, kind) {
      const atlas = atlasWith(id);
      const picked = await pickAll(SOURCE_REQUESTS[kind]);
      const paths = kind === 'folder' && picked[0] ? await imagesIn(picked[0]) : picked;
      return paths.map((path) => atlas.admit(path));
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

const describe = (path: string): AtlasFile => ({ path, name: basename(path) });
