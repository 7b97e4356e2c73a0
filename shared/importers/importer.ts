import type { Effect, Texture } from '../document/schema';
import type { RgbaImage } from '../image';
import type { ForeignFile } from './foreign-file';

/** Something that did not carry over exactly. */
export interface Remark {
  /** The id of the system that it concerns. Left out, it concerns the whole effect. */
  readonly system?: string;
  /** Whole sentences, which name the field, the behaviour or the node as the source does. */
  readonly message: string;
}

/** One place where an image may be had. */
export type Picture =
  /** A PNG, JPEG, WebP or SVG file that the source holds. */
  | { readonly bytes: Uint8Array }
  /** What the importer had to decode itself. */
  | { readonly pixels: RgbaImage }
  /** A path, a URL, a bare name or the name of an atlas's frame, as the source spells it. */
  | { readonly named: string }
  /** Why an embedded image cannot be had, as a clause: "its base64 is cut short". */
  | { readonly damaged: string };

/** Where a texture's pixels come from. */
export type Origin =
  /** One image: the first of these that can be had. */
  | { readonly image: readonly Picture[] }
  /** Several named images, each of which becomes a frame of that name. An animation lists some, with repeats. */
  | { readonly frames: readonly string[]; readonly animations?: Readonly<Record<string, readonly string[]>> }
  /** The format names no image, so it is all that the user gives, each as a frame. */
  | { readonly given: true };

/** A texture less its path, which only those who write its file know. */
export type ImportedTexture = Origin & {
  readonly settings?: Omit<Texture, 'file' | 'atlas'>;
  /** The `size` of a sprite that shows it is a width, and its height follows from the image. */
  readonly keepsProportions?: boolean;
};

export interface Conversion {
  /** With no `textures`. A node needs no `at`: the studio lays out those that have none. */
  readonly effect: Effect;
  /** By the name that sprites and masks use, which also names the file of an embedded image. */
  readonly images: Readonly<Record<string, ImportedTexture>>;
  readonly remarks: readonly Remark[];
}

/** A pure function from a file to plain data. It reads no disk and no network, and evaluates nothing. */
export interface Importer {
  /** As in "Imported from Pylinka". */
  readonly name: string;
  /** Goes by the content, never by the extension. */
  recognises(source: ForeignFile): boolean;
  /** Throws an InputError that names the place in the file, and not the file. */
  convert(source: ForeignFile): Conversion | Promise<Conversion>;
}
