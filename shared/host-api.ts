import type { FrameSet } from './atlas/frame-set';
import type { AtlasHostApi } from './atlas/project/host-api';
import type { DocumentFile, OpenedDocument } from './document/opened-file';
import type { RgbaImage } from './image';
import type { LibraryApi } from './library-api';
import type { PackHostApi } from './pack/host-api';
import type { ExportFolder } from './pack/export-folder';
import type { Preferences } from './preferences';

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
export interface HostApi extends LibraryApi, AtlasHostApi, PackHostApi {
  readPreferences(): Promise<Preferences>;
  writePreferences(preferences: Preferences): Promise<void>;
  listExamples(): Promise<string[]>;
  createEffect(): Promise<OpenedDocument>;
  openExample(name: string): Promise<OpenedDocument>;
  /** The file that the studio was started on, if that is an effect. */
  openStartupEffect(): Promise<OpenedDocument | undefined>;
  pickEffect(): Promise<OpenedDocument | undefined>;
  /**
   * Asks where, unless the effect has a file. Texture paths in `text` stay relative to where the effect was
   * opened, so that every undo step stays valid; the host rewrites them for the place that it saves to.
   */
  saveEffect(id: EffectId, text: string, suggestedName: string): Promise<DocumentFile | undefined>;
  saveEffectAs(id: EffectId, text: string, suggestedName: string): Promise<DocumentFile | undefined>;
  /** Gives the `Texture.file` that names the picked image. */
  pickTexture(id: EffectId): Promise<string | undefined>;
  /** `file` must come from the opened text, from `pickTexture` or from `LibraryApi`. */
  loadTexture(id: EffectId, file: string): Promise<FrameSet>;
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
