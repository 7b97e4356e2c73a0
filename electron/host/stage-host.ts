import type { OpenEffect, StageHostApi } from '#shared/stage/host-api';
import { OPEN_EFFECT_ID, type World } from '#shared/stage/world';
import { namingFile } from './files';
import type { OpenDocuments } from './open-documents';
import type { Picking } from './picking';
import { writeStagePage } from './stage-page';
import { compileBuiltInWorlds, compileWorldText, readWorlds } from './worlds';

export function serveStage(documents: OpenDocuments, { pick }: Picking): StageHostApi {
  async function compileOpenEffect({ id, text, name }: OpenEffect): Promise<World> {
    const { links } = documents.withId(id);
    const world = await namingFile(name, () =>
      compileWorldText({ id: OPEN_EFFECT_ID, text }, (file) => links.pathOf(file)),
    );
    return world.name === world.id ? { ...world, name } : world;
  }

  return {
    readWorlds,

    async exportStagePage(link, effect) {
      // First, so that nobody picks a folder only to hear of a mistake.
      const own = effect ? [await compileOpenEffect(effect)] : [];
      const folder = await pick({ kind: 'folder', title: 'Export web page to folder' });
      if (folder === undefined) return undefined;
      return writeStagePage(folder, [...(await compileBuiltInWorlds()), ...own], link);
    },
  };
}
