import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { frameSetOf } from '#shared/atlas/frame-set';
import { readEffect } from '#shared/document/read';
import { EFFECT_EXTENSION } from '#shared/host-api';
import type { WorldFile } from '#shared/stage/host-api';
import { compileWorld } from '#shared/stage/compile-world';
import type { World } from '#shared/stage/world';
import { namingFile, readTextFile } from './files';
import { loadFrameSet } from './frame-sets';
import { ASSETS_FOLDER } from './paths';
import { drawText, resolveTexturePath } from './textures';

const FOLDER = join(ASSETS_FOLDER, 'worlds');

const pathOfWorld = (id: string): string => join(FOLDER, id + EFFECT_EXTENSION);

const listWorlds = async (): Promise<string[]> =>
  JSON.parse(await readFile(join(FOLDER, 'index.json'), 'utf8'));

export async function readWorlds(): Promise<WorldFile[]> {
  const read = async (id: string): Promise<WorldFile> => ({ id, text: await readTextFile(pathOfWorld(id)) });
  return Promise.all((await listWorlds()).map(read));
}

/** `pathOf` finds a texture's file. */
export function compileWorldText({ id, text }: WorldFile, pathOf: (file: string) => string): Promise<World> {
  return compileWorld(id, readEffect(text), async (source) =>
    'text' in source ? frameSetOf(await drawText(source.text)) : loadFrameSet(pathOf(source.file)),
  );
}

export async function compileWorldFile(id: string, path: string): Promise<World> {
  const text = await readTextFile(path);
  return namingFile(path, () =>
    compileWorldText({ id, text }, (file) => resolveTexturePath(dirname(path), file)),
  );
}

export async function compileBuiltInWorlds(): Promise<World[]> {
  return Promise.all((await listWorlds()).map((id) => compileWorldFile(id, pathOfWorld(id))));
}
