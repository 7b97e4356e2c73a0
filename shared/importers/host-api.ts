import type { OpenedDocument } from '../document/opened-file';
import type { CarriedFile } from '../library-api';
import type { Remark } from './importer';

export const IMPORT_PICKS = ['files', 'folder'] as const;
export type ImportPick = (typeof IMPORT_PICKS)[number];

export interface ImportedEffect {
  /** The file that it came from. */
  readonly source: string;
  readonly format: string;
  readonly remarks: readonly Remark[];
}

export interface ImportFailure {
  readonly source: string;
  readonly error: string;
}

export interface ImportResult {
  /** An unsaved effect for each file, or the pack of a folder. */
  readonly documents: readonly OpenedDocument[];
  readonly effects: readonly ImportedEffect[];
  readonly failures: readonly ImportFailure[];
}

/** Nothing has been written, since these files exist. `settleImport` goes on from there. */
export interface ImportClash {
  readonly folder: string;
  readonly inTheWay: readonly string[];
}

export type ImportOutcome = ImportResult | ImportClash | 'cancelled';

/** The part of `HostApi` that brings in other tools' effects. For a folder it asks where to write the pack. */
export interface ImportHostApi {
  /** Images and atlases that are picked or dropped with an effect serve as its textures. */
  pickImport(pick: ImportPick): Promise<ImportOutcome>;
  /** `paths` must come from `DesktopApi.pathsOfDropped`. Gives nothing if there is no foreign effect among them. */
  importDropped(paths: string[]): Promise<ImportOutcome | undefined>;
  /** The same for a drop that has no paths. */
  importDroppedCopies(files: CarriedFile[]): Promise<ImportOutcome | undefined>;
  /** Answers the last clash. */
  settleImport(mayReplace: boolean): Promise<ImportOutcome>;
}
