import type { DocumentFile } from './document/opened-file';
import type { EffectId } from './host-api';
import type { RgbaImage } from './image';

/** A file away from any disk. `path` is relative, with forward slashes. */
export interface CarriedFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

export interface BuiltInTexture {
  readonly name: string;
  readonly columns?: number;
  readonly rows?: number;
  readonly image: RgbaImage;
}

/**
 * The part of `HostApi` that gets textures into an effect and keeps them there. A built-in or dropped texture
 * has no lasting place of its own, so saving copies it beside the effect.
 */
export interface LibraryApi {
  listBuiltInTextures(): Promise<BuiltInTexture[]>;
  /** Gives the path that names it in the effect. */
  admitBuiltInTexture(id: EffectId, name: string): Promise<string>;
  /** Gives the path that names the picked folder of frames. */
  pickFrameFolder(id: EffectId): Promise<string | undefined>;
  /** Gives the path of each texture among the files, and why any of the rest are none. */
  keepDroppedFiles(id: EffectId, files: CarriedFile[]): Promise<{ paths: string[]; problems: string[] }>;
  /** Waits until textures that were loaded have changed on disk, and gives their paths; none once it is closed. */
  awaitTextureChanges(id: EffectId): Promise<string[]>;
  /** Stops watching its textures, and lets go of the dropped ones. */
  closeEffect(id: EffectId): Promise<void>;
  /** Asks for a folder, and copies the effect there with all of its textures. */
  collectEffect(id: EffectId, text: string, name: string): Promise<DocumentFile | undefined>;
}
