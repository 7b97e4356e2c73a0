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

const manifestSchema = z.object({
  clips: z.array(z.looseObject({ name: z.string() })),
  /** Those of the target `runtime`. `source` names the pack or effect that was exported. */
  effects: z.array(z.object({ name: z.string(), source: z.string(), module: z.string() })).default([]),
});
type AnyClip = { readonly name: string };
export type ManifestEffect = z.infer<typeof manifestSchema>['effects'][number];

/** What earlier exports wrote to a folder. A web project has a `manifest.json` of its own, which must survive. */
export async function readWholeManifest(
  folder: ExportFolder,
): Promise<{ clips: AnyClip[]; effects: ManifestEffect[] }> {
  const bytes = await folder.read(MANIFEST_PATH);
  try {
    return bytes
      ? manifestSchema.parse(readJson(new TextDecoder().decode(bytes)))
      : { clips: [], effects: [] };
  } catch {
    throw new InputError(
      `The export folder has a ${MANIFEST_PATH} that lists no clips. Export to another folder, or remove that file.`,
    );
  }
}

export const readManifest = async (folder: ExportFolder): Promise<AnyClip[]> =>
  (await readWholeManifest(folder)).clips;

export const manifestText = (clips: readonly AnyClip[], effects: readonly ManifestEffect[]): string =>
  `${JSON.stringify({ clips, ...(effects.length > 0 && { effects }) }, null, 2)}\n`;

/** What `Target.readBack` takes, if the clip was written for that target. */
export function listedFor({ targets, ...clip }: ManifestClip, target: TargetName): ListedClip | undefined {
  const entry = targets[target];
  return entry && { ...clip, ...entry };
}
