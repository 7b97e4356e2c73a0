import type { CarriedFile, DroppedTextures } from '../../library-api';
import type { FrameSet } from '../frame-set';
import type { Source } from './sources';

/** Names an atlas that the host has open. */
export type AtlasId = number;

export interface ExportedFile {
  path: string;
  bytes: Uint8Array;
}

export const SOURCE_PICKS = ['image', 'images', 'folder', 'atlas'] as const;
export type SourcePick = (typeof SOURCE_PICKS)[number];

/** The part of `HostApi` that serves the Atlas workspace. */
export interface AtlasHostApi {
  /** Gives the `Source.file` of what was picked, or of each image in the picked folder; none on cancelling. */
  pickAtlasSources(id: AtlasId, kind: SourcePick): Promise<string[]>;
  /** Each gives the `Source.file` of the images and atlases that were dropped. Saving copies those without a path. */
  admitDroppedSources(id: AtlasId, paths: string[]): Promise<DroppedTextures>;
  keepDroppedSources(id: AtlasId, files: CarriedFile[]): Promise<DroppedTextures>;
  /** Its file must come from the atlas's text, or from one of these calls. */
  loadAtlasSource(id: AtlasId, source: Source): Promise<FrameSet>;
  /** Waits until sources that were loaded have changed on disk, and gives their files; none once it is closed. */
  awaitSourceChanges(id: AtlasId): Promise<string[]>;
  /** Asks where to export, and gives the chosen name without folder or extension. */
  pickAtlasExport(id: AtlasId, baseName: string, extension: string): Promise<string | undefined>;
  /** Writes into the folder chosen there. It writes nothing if a file would replace one of the sources. */
  writeAtlasExport(id: AtlasId, files: ExportedFile[]): Promise<void>;
}
