import { frameSetOf } from '#shared/atlas/frame-set';
import { readEffect } from '#shared/document/read';
import { InputError } from '#shared/input-error';
import { compileWorld, worldOf } from '#shared/stage/compile-world';
import type { WorldFile } from '#shared/stage/host-api';
import { OPEN_EFFECT_ID, type World } from '#shared/stage/world';
import { useDocumentStore } from '../../document/document-store';
import { useFilesStore } from '../../files/files-store';
import { host } from '../../host/host';
import { withPlaceholders } from '../../preview/placeholder';
import type { StageSource } from './stage-player';
import { openWorkerEngine } from './worker-engine';

function compileBuiltIn({ id, text }: WorldFile): Promise<World> {
  return compileWorld(id, readEffect(text), async (source) => {
    if ('text' in source) return frameSetOf(await host.drawText(source.text));
    throw new InputError('a world that comes with Sparkloom has no files of its own');
  });
}

/** The worlds that come with Sparkloom. They never change, so ask once. */
export async function loadBuiltInWorlds(): Promise<World[]> {
  const worlds: World[] = [];
  for (const file of await host.readWorlds()) {
    worlds.push(await compileBuiltIn(file));
    // The window goes on answering between two.
    await new Promise((resolve) => setTimeout(resolve));
  }
  return worlds;
}

/** The open effect as the preview plays it, if it has something to play. It reads stores, so it can be `computed`. */
export function worldOfOpenEffect(): World | undefined {
  const [{ effect, program }, files] = [useDocumentStore(), useFilesStore()];
  if (!program || program.systems.length === 0 || files.imagesPending) return undefined;
  const named = { ...effect, name: effect.name ?? files.effectName };
  return worldOf(OPEN_EFFECT_ID, named, ...withPlaceholders(program, files.images));
}

/** A player's worlds are fixed. For others, destroy it and give its canvas and its set-up to a new one. */
export const studioSource = (worlds: readonly World[]): StageSource => ({
  worlds,
  openEngine: openWorkerEngine,
  drawText: (text) => host.drawText(text),
});
