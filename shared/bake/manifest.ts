import * as z from 'zod';
import { readJson, splitByteOrderMark } from '../document/read-json';
import { InputError } from '../input-error';
import type { Clip } from './clip';

export const MANIFEST_PATH = 'manifest.json';

const manifestSchema = z.object({ clips: z.array(z.looseObject({ name: z.string() })) });
type ListedClip = z.infer<typeof manifestSchema>['clips'][number];

/** The clips of earlier exports to a folder. A web project has a `manifest.json` of its own, which must survive. */
export function listedClips(manifestText: string | undefined): ListedClip[] {
  if (manifestText === undefined) return [];
  try {
    return manifestSchema.parse(readJson(splitByteOrderMark(manifestText)[1])).clips;
  } catch {
    throw new InputError(
      `The export folder has a ${MANIFEST_PATH} that lists no clips. Export to another folder, or remove that file.`,
    );
  }
}

/** The other clips' pictures are still in the folder, so their entries stay too. */
export function manifestWith(clip: Clip, earlier: readonly ListedClip[]): Uint8Array {
  const clips = [clip, ...earlier.filter(({ name }) => name !== clip.name)];
  return new TextEncoder().encode(`${JSON.stringify({ clips }, null, 2)}\n`);
}
