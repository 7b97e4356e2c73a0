/** Of the data files of other tools' atlases. Spine's end in .atlas.txt for Unity. */
export const ATLAS_EXTENSIONS = ['.json', '.xml', '.atlas', '.plist', '.txt'] as const;

export const isAtlasName = (name: string): boolean =>
  ATLAS_EXTENSIONS.some((extension) => name.toLowerCase().endsWith(extension));
