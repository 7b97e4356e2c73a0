import type { Texture } from './schema';

const ATLAS_EXTENSION = /\.(json|xml|atlas|plist|sparkatlas)$/i;

export const isAtlasFile = (path: string): boolean => ATLAS_EXTENSION.test(path);

/** The path that a texture is loaded from, in either of its forms. */
export const textureFile = ({ file, atlas }: Texture): string => file ?? atlas ?? '';

/** A new texture, in the form that suits the path. */
export const textureAt = (path: string): Texture => (isAtlasFile(path) ? { atlas: path } : { file: path });

/** The same texture, loaded from elsewhere. */
export function withTextureFile(texture: Texture, path: string): Texture {
  return texture.atlas === undefined ? { ...texture, file: path } : { ...texture, atlas: path };
}
