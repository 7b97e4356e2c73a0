import type { FrameSet } from './atlas/frame-set';
import type { DocumentFile } from './document/opened-file';
import type { EffectId } from './host-api';
import type { RgbaImage } from './image';

/** A file away from any disk. `path` is relative, with forward slashes. */
export interface CarriedFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** The path of each texture among dropped files, and why any of the rest are none. */
export interface DroppedTextures {
  paths: string[];
  problems: string[];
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
  /** Gives the `Texture.file` that names the picked image. */
  pickTexture(id: EffectId): Promise<string | undefined>;
  /** `file` must come from the effect's text, or from one of these calls. */
  loadTexture(id: EffectId, file: string): Promise<FrameSet>;
  listBuiltInTextures(): Promise<BuiltInTexture[]>;
  /** Gives the path that names it in the effect. */
  admitBuiltInTexture(id: EffectId, name: string): Promise<string>;
  /** Gives the path that names the picked folder of frames. */
  pickFrameFolder(id: EffectId): Promise<string | undefined>;
  keepDroppedFiles(id: EffectId, files: CarriedFile[]): Promise<DroppedTextures>;
  /** Waits until textures that were loaded have changed on disk, and gives their paths; none once it is closed. */
  awaitTextureChanges(id: EffectId): Promise<string[]>;
  /** Asks for a folder, and copies the effect there with all of its textures. */
  collectEffect(id: EffectId, text: string, name: string): Promise<DocumentFile | undefined>;
}
