/** `path` is relative to the export's folder, with forward slashes. */
export type WriteFile = (path: string, bytes: Uint8Array) => Promise<void>;

/** Where an export goes. */
export interface ExportFolder {
  readonly write: WriteFile;
  /** The text of its manifest, if it has one. */
  readManifest(): Promise<string | undefined>;
  /** Removes the frames past `frameCount` that a longer export of this clip left. */
  removeLaterFrames(clipName: string, frameCount: number): Promise<void>;
}
