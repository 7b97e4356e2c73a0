import type { FrameSet } from '../atlas/frame-set';
import type { DocumentFile, OpenedDocument } from '../document/opened-file';
import type { RgbaImage } from '../image';

/** Names a pack that the host has open. */
export type PackId = number;

export const EFFECT_PICKS = ['files', 'folder'] as const;
export type EffectPick = (typeof EFFECT_PICKS)[number];

/** The part of `HostApi` that serves the Pack workspace. */
export interface PackHostApi {
  createPack(): Promise<OpenedDocument>;
  /** The file that the studio was started on, if that is a pack. */
  openStartupPack(): Promise<OpenedDocument | undefined>;
  pickPack(): Promise<OpenedDocument | undefined>;
  /** As with an effect, paths in `text` stay relative to where the pack was opened. */
  savePack(id: PackId, text: string): Promise<DocumentFile | undefined>;
  savePackAs(id: PackId, text: string): Promise<DocumentFile | undefined>;
  closePack(id: PackId): Promise<void>;
  /** Gives the `PackEntry.file` of each effect that was picked or lies below the picked folder. */
  pickPackEffects(id: PackId, kind: EffectPick): Promise<string[]>;
  /** The text of a valid effect. `file` must come from the opened text or from `pickPackEffects`. */
  readPackEffect(id: PackId, file: string): Promise<string>;
  /** `texture` must be named by that effect. */
  loadPackTexture(id: PackId, file: string, texture: string): Promise<FrameSet>;
  /** Waits until effects that were read, or their textures, change on disk. Gives none once the pack is closed. */
  awaitPackChanges(id: PackId): Promise<string[]>;
  /** Where this pack was last exported to. The window may use it as one from `pickExportFolder`. */
  recallPackFolder(id: PackId): Promise<string | undefined>;
  /** As `pickExportFolder`, and remembers the answer for this pack's file. */
  pickPackFolder(id: PackId): Promise<string | undefined>;
  /** A picture to show clips over. */
  pickScreenshot(): Promise<RgbaImage | undefined>;
}
