import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { EFFECT_EXTENSION } from '#shared/host-api';
import { InputError } from '#shared/input-error';
import { ASSETS_FOLDER, hasExtension } from './paths';

export const EXAMPLES_FOLDER = join(ASSETS_FOLDER, 'effects');

export async function listExamples(): Promise<string[]> {
  return (await readdir(EXAMPLES_FOLDER))
    .filter((name) => hasExtension(name, EFFECT_EXTENSION))
    .map((name) => basename(name, EFFECT_EXTENSION))
    .sort();
}

export async function examplePath(name: string): Promise<string> {
  if (!(await listExamples()).includes(name)) throw new InputError(`There is no example named "${name}".`);
  return join(EXAMPLES_FOLDER, name + EFFECT_EXTENSION);
}
