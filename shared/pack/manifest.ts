import * as z from 'zod';
import type { Clip } from '../bake/clip';
import type { TargetName } from '../bake/targets/names';
import type { ListedClip } from '../bake/targets/target';
import { readJson } from '../document/read-json';
import { InputError } from '../input-error';
import type { ExportFolder } from './export-folder';

export const MANIFEST_PATH = 'manifest.json';

export interface ManifestClip extends Clip {
  readonly targets: Readonly<Partial<Record<TargetName, Omit<ListedClip, keyof Clip> & Pick<Clip, 'grid'>>>>;
}

const manifestSchema = z.object({ clips: z.array(z.looseObject({ name: z.string() })) });
type AnyClip = { readonly name: string };

/** The clips of earlier exports to a folder. A web project has a `manifest.json` of its own, which must survive. */
export async function readManifest(folder: ExportFolder): Promise<AnyClip[]> {
  const bytes = await folder.read(MANIFEST_PATH);
  try {
    return bytes ? manifestSchema.parse(readJson(new TextDecoder().decode(bytes))).clips : [];
  } catch {
    throw new InputError(
      `The export folder has a ${MANIFEST_PATH} that lists no clips. Export to another folder, or remove that file.`,
    );
  }
}

export const manifestText = (clips: readonly AnyClip[]): string => `${JSON.stringify({ clips }, null, 2)}\n`;

/** What `Target.readBack` takes, if the clip was written for that target. */
export function listedFor({ targets, ...clip }: ManifestClip, target: TargetName): ListedClip | undefined {
  const entry = targets[target];
  return entry && { ...clip, ...entry };
}
