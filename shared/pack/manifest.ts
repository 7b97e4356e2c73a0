import * as z from 'zod';
import type { Clip } from '../bake/clip';
import type { ClipTargetName } from '../bake/targets/names';
import type { ListedClip } from '../bake/targets/target';
import { readJson } from '../document/read-json';
import { newerOrigin, NewerVersionError } from '../document/version';
import { InputError } from '../input-error';
import type { ExportFolder } from './export-folder';

export const MANIFEST_PATH = 'manifest.json';
/** Of the whole folder: raise it when an earlier Sparkloom would spoil the manifest or the records by exporting there. */
export const MANIFEST_VERSION = 1;

export interface ManifestClip extends Clip {
  readonly targets: Readonly<
    Partial<Record<ClipTargetName, Omit<ListedClip, keyof Clip> & Pick<Clip, 'grid'>>>
  >;
}

/** One that an `EffectTarget` wrote. `source` names the pack or effect that was exported. */
export const manifestEffectSchema = z.object({ name: z.string(), source: z.string(), module: z.string() });

const manifestSchema = z.object({
  $schema: z.string().optional(),
  clips: z.array(z.looseObject({ name: z.string() })),
  effects: z.array(manifestEffectSchema).default([]),
});
/** Without our version, any other field shows it to be somebody else's, and writing it again would lose that field. */
const ourManifestSchema = z.union([
  manifestSchema.extend({ sparkexport: z.number() }),
  manifestSchema.strict(),
]);
export type Listing = z.infer<typeof manifestSchema>;
type AnyClip = { readonly name: string };
export type ManifestEffect = z.infer<typeof manifestEffectSchema>;

/** A target writes in the folder of its name. */
export const targetOf = ({ module }: ManifestEffect): string => module.split('/')[0] ?? '';

/** What earlier exports wrote to a folder. A web project has a `manifest.json` of its own, which must survive. */
export async function readWholeManifest(folder: ExportFolder): Promise<Listing> {
  const bytes = await folder.read(MANIFEST_PATH);
  if (!bytes) return { clips: [], effects: [] };
  const text = new TextDecoder().decode(bytes);
  const origin = newerOrigin(text, { versionField: 'sparkexport', version: MANIFEST_VERSION });
  if (origin) {
    throw new NewerVersionError(
      `The export folder is ${origin}. Update Sparkloom, or export to another folder.`,
    );
  }
  try {
    return ourManifestSchema.parse(readJson(text));
  } catch {
    throw new InputError(
      `The export folder has a ${MANIFEST_PATH} that no export wrote. Export to another folder, or remove that file.`,
    );
  }
}

export const readManifest = async (folder: ExportFolder): Promise<AnyClip[]> =>
  (await readWholeManifest(folder)).clips;

export function manifestText(
  clips: readonly AnyClip[],
  effects: readonly ManifestEffect[],
  $schema?: string,
): string {
  const manifest = { $schema, sparkexport: MANIFEST_VERSION, clips, ...(effects.length > 0 && { effects }) };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}

/** What `ClipTarget.readBack` takes, if the clip was written for that target. */
export function listedFor(
  { targets, ...clip }: ManifestClip,
  target: ClipTargetName,
): ListedClip | undefined {
  const entry = targets[target];
  return entry && { ...clip, ...entry };
}
