import type { FrameSet } from '../atlas/frame-set';
import type { RgbaImage } from '../image';

/** Names a pack that the host has open. */
export type PackId = number;

export const EFFECT_PICKS = ['files', 'folder'] as const;
export type EffectPick = (typeof EFFECT_PICKS)[number];

/** The part of `HostApi` that serves the Pack workspace. */
export interface PackHostApi {
  /** Gives the `PackEntry.file` of each effect that was picked or lies below the picked folder. */
  pickPackEffects(id: PackId, kind: EffectPick): Promise<string[]>;
  /** The same, for effects and folders that were dropped. */
  admitDroppedEffects(id: PackId, paths: string[]): Promise<string[]>;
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
