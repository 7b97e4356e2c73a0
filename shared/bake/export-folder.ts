/** Where an export goes. */
export interface ExportFolder {
  /** `path` is relative to it, with forward slashes. */
  write(path: string, bytes: Uint8Array): Promise<void>;
  /** The text of its manifest, if it has one. */
  readManifest(): Promise<string | undefined>;
  /** Removes the frames past `frameCount` that a longer export of this clip left. */
  removeLaterFrames(clipName: string, frameCount: number): Promise<void>;
}
