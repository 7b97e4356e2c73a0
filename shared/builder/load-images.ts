import type { AtlasFiles } from '../atlas/atlas-files';
import { isAtlasName } from '../atlas/formats/extensions';
import { type FrameSet, frameSetOf } from '../atlas/frame-set';
import type { Diagnostic } from '../compiler/diagnostic';
import type { EffectProgram } from '../compiler/program';
import { LIMITS } from '../document/limits';
import { isAtlasFile } from '../document/texture-file';
import { ImageLoader } from '../engine/image-loader';
import { imageUses, spoilsPicture } from '../engine/image-uses';
import type { ImageSource, Pixels, RgbaImage } from '../image';
import { InputError } from '../input-error';
import { own } from '../lookup';
import type { ImageReader } from './image-reader';
import { serverFiles, urlOfPath } from './server-files';

export interface ImageOptions {
  /** The effect file's own address, or a folder's with a slash at its end. The default is the page, or Node's folder. */
  readonly baseUrl?: string | URL;
  /** In place of files, by the path that the effect gives. A list is the frames of an animation. */
  readonly images?: Readonly<Record<string, Pixels | readonly Pixels[]>>;
}

function copyOf({ width, height, data }: Pixels): RgbaImage {
  const sidesFit = [width, height].every(
    (side) => Number.isInteger(side) && side >= 1 && side <= LIMITS.imageSidePx,
  );
  if (sidesFit && data?.length === width * height * 4) return { width, height, data: new Uint8Array(data) };
  throw new InputError(`pixels need sides from 1 to ${LIMITS.imageSidePx}, and four bytes each in "data"`);
}

function framesOf(given: Pixels | readonly Pixels[]): FrameSet {
  const frames = [given].flat().map((pixels, index) => ({ name: String(index), image: copyOf(pixels) }));
  if (frames.length === 0) throw new InputError('its list of frames is empty');
  return { frames, animations: [], warnings: [] };
}

/** The readers of atlases are large, and most effects need none. */
async function fetchFrames(files: AtlasFiles, url: string): Promise<FrameSet> {
  if (isAtlasName(url)) return (await import('../atlas/read-atlas')).readAtlas(files, url);
  if (isAtlasFile(url)) return (await import('../atlas/project/read-frames')).readProjectFrames(files, url);
  return frameSetOf(await files.readImage(url));
}

/** Adds to `images` all that the program needs. A dot in place of a texture is a wrong picture, so that is an error. */
export async function loadImages(
  program: EffectProgram,
  images: Map<string, FrameSet>,
  { baseUrl = '', images: given }: ImageOptions,
  reader: ImageReader,
): Promise<Diagnostic[]> {
  const files = serverFiles(reader);
  const load = async (source: ImageSource): Promise<FrameSet> => {
    if ('text' in source) return frameSetOf(await reader.drawText(source.text));
    const pixels = own(given, source.file);
    if (pixels) return framesOf(pixels);
    const url = urlOfPath(new URL(baseUrl, reader.home()).href, source.file);
    return url.startsWith('file:') && reader.readFromDisk
      ? reader.readFromDisk(url)
      : fetchFrames(files, url);
  };

  const problems = await new ImageLoader(load, images).loadFor(imageUses(program));
  return problems.map((problem) => (spoilsPicture(problem) ? { ...problem, severity: 'error' } : problem));
}
