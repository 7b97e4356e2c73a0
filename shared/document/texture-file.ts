import { ATLAS_EXTENSIONS } from '../atlas/formats/extensions';
import type { Texture } from './schema';

/** Another tool's atlas, or one of the studio's own. */
export const ATLAS_FILE_EXTENSIONS: readonly string[] = [...ATLAS_EXTENSIONS, '.sparkatlas'];

export const isAtlasFile = (path: string): boolean =>
  ATLAS_FILE_EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension));

/** The path that a texture is loaded from, in either of its forms. */
export const textureFile = ({ file, atlas }: Texture): string => file ?? atlas ?? '';

/** A new texture, in the form that suits the path. */
export const textureAt = (path: string): Texture => (isAtlasFile(path) ? { atlas: path } : { file: path });

/** The same texture, loaded from elsewhere. */
export function withTextureFile(texture: Texture, path: string): Texture {
  return texture.atlas === undefined ? { ...texture, file: path } : { ...texture, atlas: path };
}
