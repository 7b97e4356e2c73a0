/** Windows takes such a name for a device, whatever extension follows. */
export const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])(?= *(\.|$))/i;

/**
 * Equal for names that are one file on a disk that ignores letter case, or how accents are composed. It takes both
 * changes of case to make "ẞ", "ß" and "ss" meet, or the two small sigmas.
 */
export const diskKey = (name: string): string =>
  name.normalize('NFD').toLowerCase().toUpperCase().normalize();

/** Those of a folder's `names` that `name` may mean: itself, or else all that are one file with it on some disk. */
export const spellingsOf = (name: string, names: readonly string[]): string[] =>
  names.includes(name) ? [name] : names.filter((each) => diskKey(each) === diskKey(name));

/** The last part of a path that any platform wrote. */
export const nameOf = (named: string): string => named.split(/[\\/]/).findLast(Boolean) ?? '';

export const stemOf = (name: string): string => name.replace(/(?<=.)\.[^.]*$/, '');

/** A file's name without its folder and extension. */
export const stemOfPath = (path: string): string => stemOf(nameOf(path));
