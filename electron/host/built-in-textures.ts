import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '#shared/input-error';
import type { BuiltInTexture } from '#shared/library-api';
import { ASSETS_FOLDER } from './paths';
import { readImage } from './textures';

const FOLDER = join(ASSETS_FOLDER, 'textures');

type Listed = Omit<BuiltInTexture, 'image'> & { file: string };

const readIndex = async (): Promise<Listed[]> =>
  JSON.parse(await readFile(join(FOLDER, 'index.json'), 'utf8'));

export async function listBuiltInTextures(): Promise<BuiltInTexture[]> {
  return Promise.all(
    (await readIndex()).map(async ({ file, ...rest }) => ({
      ...rest,
      image: await readImage(join(FOLDER, file)),
    })),
  );
}

export async function builtInTexturePath(name: string): Promise<string> {
  const listed = (await readIndex()).find((each) => each.name === name);
  if (!listed) throw new InputError(`There is no built-in texture named "${name}".`);
  return join(FOLDER, listed.file);
}
