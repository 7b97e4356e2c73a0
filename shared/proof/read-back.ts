import { CLIP_TARGETS } from '../bake/targets';
import { CLIP_TARGET_NAMES, type ClipTargetName } from '../bake/targets/names';
import { InputError } from '../input-error';
import type { ExportFolder } from '../pack/export-folder';
import { listedFor, type ManifestClip } from '../pack/manifest';
import { type Flipbook, layerBytes, strideFor } from './flipbook';

/** A target reads all of a clip at once. */
const MOST_READ_BYTES = 2 ** 30;
/** One that covers, and one that adds. */
const MOST_LAYERS = 2;

const mismatch = ({ name }: ManifestClip): InputError =>
  new InputError(`The files of ${name} no longer match the manifest. Export again.`);

/** The targets that a clip was written for, and that can be read again. */
export const readableTargets = (clip: ManifestClip): ClipTargetName[] =>
  CLIP_TARGET_NAMES.filter((name) => clip.targets?.[name] && CLIP_TARGETS[name].readBack);

/** A clip as its engine would find it in the written files. */
export async function readBack(
  folder: ExportFolder,
  clip: ManifestClip,
  name: ClipTargetName,
): Promise<Flipbook> {
  const target = CLIP_TARGETS[name];
  const listed = listedFor(clip, name);
  if (!listed || !target.readBack)
    throw new InputError(`${clip.name} cannot be read back as ${target.title}.`);
  if (layerBytes(clip) > MOST_READ_BYTES) throw new InputError(`${clip.name} is too large to play here.`);
  if (listed.layers.length > MOST_LAYERS) throw mismatch(clip);
  const sheets = await target.readBack(listed, async (path) => {
    const bytes = await folder.read(path);
    if (bytes) return bytes;
    throw new InputError(`${path} is no longer in the export folder. Export again.`);
  });

  const { frames, fps, size } = clip;
  const stride = strideFor(clip);
  const layers = listed.layers.map(({ blend }, index) => {
    const sheet = sheets[index] ?? [];
    if (
      sheet.length !== frames ||
      sheet.some(({ width, height }) => width !== size[0] || height !== size[1])
    ) {
      throw mismatch(clip);
    }
    return { blend, frames: sheet.filter((_, frame) => frame % stride === 0) };
  });
  return { frames, fps, size, stride, layers, light: target.drawing.light };
}
