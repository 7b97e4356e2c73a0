import type { Backend } from '#shared/engine/backend';
import { InputError } from '#shared/input-error';
import { namingFile } from '../host/files';
import { openGpu } from './dawn';
import type { BackendChoice } from './options';

/** Runs `use` on a back end, and names the effect's file in any complaint about the input. */
export async function withBackend<T>(
  choice: BackendChoice,
  path: string,
  use: (backend: Backend) => Promise<T>,
): Promise<T> {
  const backend = choice === 'cpu' ? undefined : await openGpu();
  if (!backend)
    throw new InputError(
      'No WebGPU adapter was found. Install a GPU driver, or Chromium for its software one.',
    );
  try {
    return await namingFile(path, () => use(backend));
  } finally {
    backend.destroy();
  }
}
