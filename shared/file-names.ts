/** Windows takes such a name for a device, whatever extension follows. */
export const WINDOWS_DEVICE = /^(con|prn|aux|nul|(com|lpt)[\d¹²³])(?= *(\.|$))/i;

/** Equal for names that are one file on a disk that ignores letter case, or how accents are composed. */
export const diskKey = (name: string): string => name.toLowerCase().toUpperCase().normalize();

/** The last part of a path that any platform wrote. */
export const nameOf = (named: string): string => named.split(/[\\/]/).findLast(Boolean) ?? '';

export const stemOf = (name: string): string => name.replace(/(?<=.)\.[^.]*$/, '');

/** A file's name without its folder and extension. */
export const stemOfPath = (path: string): string => stemOf(nameOf(path));
