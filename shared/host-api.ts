import type { AtlasHostApi } from './atlas/project/host-api';
import type { DocumentsApi } from './documents-api';
import type { RgbaImage } from './image';
import type { ImportHostApi } from './importers/host-api';
import type { LibraryApi } from './library-api';
import type { PackHostApi } from './pack/host-api';
import type { ExportFolder } from './pack/export-folder';
import type { Preferences } from './preferences';
import type { StageHostApi } from './stage/host-api';

export const EFFECT_EXTENSION = '.sparkloom';

/** Names an effect that the host has open. */
export type EffectId = number;

type InFolder<Call extends keyof ExportFolder> = (
  folder: string,
  ...args: Parameters<ExportFolder[Call]>
) => ReturnType<ExportFolder[Call]>;

/**
 * All that the window may ask of the machine. A call that shows a dialog gives `undefined` when the user
 * cancels, and any call may reject with an InputError.
 */
export interface HostApi
  extends DocumentsApi, LibraryApi, AtlasHostApi, PackHostApi, ImportHostApi, StageHostApi {
  readPreferences(): Promise<Preferences>;
  writePreferences(preferences: Preferences): Promise<void>;
  /** White lettering in the bundled font. Rejects if the font lacks one of the characters. */
  drawText(text: string): Promise<RgbaImage>;
  pickExportFolder(): Promise<string | undefined>;
  /** The calls of an `ExportFolder`. `folder` must come from `pickExportFolder`. */
  writeExportFile: InFolder<'write'>;
  moveExportFile: InFolder<'move'>;
  readExportFile: InFolder<'read'>;
  digestExportFiles: InFolder<'digests'>;
  listExportFolder: InFolder<'list'>;
  removeExportFile: InFolder<'remove'>;
}

export interface PathRequest {
  kind: 'open' | 'save' | 'folder';
  title: string;
  /** Where the dialog starts. */
  folder: string;
  suggestedName?: string;
  /** With their dots. A file is saved with the first. */
  extensions?: readonly string[];
  /** Lets the user open several files of one folder. */
  multiple?: boolean;
}

/** A list only for a request that allows several. */
export type PickedPath = string | string[];

/** What the host asks of the user. Electron answers with a native dialog, a browser with one in the window. */
export interface DialogApi {
  pickPath(request: PathRequest): Promise<PickedPath | undefined>;
}

export interface PathEntry {
  name: string;
  path: string;
  kind: 'file' | 'folder' | 'missing';
}

export interface FolderListing {
  path: string;
  /** From the root down to this folder. */
  trail: PathEntry[];
  /** Folders, then the files that the dialog asks for. */
  entries: PathEntry[];
  /** Shortcuts, such as the home folder. */
  places: PathEntry[];
}

/** What the dialog in the window is drawn from. Served to a browser alone, and only while a dialog is open. */
export interface BrowseApi {
  listFolder(path: string): Promise<FolderListing>;
  /** What a name or a path typed into the dialog stands for. */
  locate(folder: string, typed: string): Promise<PathEntry>;
}

/** Carries the encoded messages of either transport. */
export interface HostPort {
  post(message: Uint8Array): void;
  /** `receive` rejects when a message cannot be read. */
  listen(receive: (message: Uint8Array) => Promise<void>): void;
}
