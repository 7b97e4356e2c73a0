import type { DocumentFile, OpenedDocument } from '../../document/opened-file';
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
  createAtlas(): Promise<OpenedDocument>;
  /** The file that the studio was started on, if that is an atlas. */
  openStartupAtlas(): Promise<OpenedDocument | undefined>;
  pickAtlas(): Promise<OpenedDocument | undefined>;
  /** As with an effect, paths in `text` stay relative to where the atlas was opened. */
  saveAtlas(id: AtlasId, text: string): Promise<DocumentFile | undefined>;
  saveAtlasAs(id: AtlasId, text: string): Promise<DocumentFile | undefined>;
  /** Gives the `Source.file` of what was picked, or of each image in the picked folder; none on cancelling. */
  pickAtlasSources(id: AtlasId, kind: SourcePick): Promise<string[]>;
  /** Its file must come from the opened text or from `pickAtlasSources`. */
  loadAtlasSource(id: AtlasId, source: Source): Promise<FrameSet>;
  /** Asks where to export, and gives the chosen name without folder or extension. */
  pickAtlasExport(id: AtlasId, baseName: string, extension: string): Promise<string | undefined>;
  /** Writes into the folder chosen there. It writes nothing if a file would replace one of the sources. */
  writeAtlasExport(id: AtlasId, files: ExportedFile[]): Promise<void>;
}
