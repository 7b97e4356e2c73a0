import { existsSync } from 'node:fs';
import { realpath } from 'node:fs/promises';
import { InputError } from '#shared/input-error';

/** A test of whether a path is one of `files`, by way of links or in another case too. */
export async function oneOf(files: readonly string[]): Promise<(path: string) => Promise<boolean>> {
  const real = new Set(await Promise.all(files.filter(existsSync).map((file) => realpath(file))));
  return async (path) => existsSync(path) && real.has(await realpath(path));
}

export async function refuseToReplace(sources: readonly string[], outputs: readonly string[]): Promise<void> {
  const isSource = await oneOf(sources);
  for (const output of outputs) {
    if (!(await isSource(output))) continue;
    throw new InputError(
      `${output}: this is one of the inputs, and would be overwritten; choose another output`,
    );
  }
}
