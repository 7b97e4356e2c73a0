/** Where an export goes. Paths are relative to it, with forward slashes. A refusal is an InputError. */
export interface ExportFolder {
  /** Starts a file if `at` is 0, and otherwise goes on with it there. Missing folders are created. */
  write(path: string, bytes: Uint8Array, at: number): Promise<void>;
  /** Replaces `to` in one step. */
  move(from: string, to: string): Promise<void>;
  /** The whole file, or at most `length` bytes of it from `at`. Nothing, if there is no such file. */
  read(
    path: string,
    part?: { readonly at: number; readonly length: number },
  ): Promise<Uint8Array | undefined>;
  /** As `digestOf` gives them, and empty for a file that is not there. */
  digests(paths: readonly string[]): Promise<string[]>;
  /** The names in a folder, if it is there. */
  list(path: string): Promise<string[]>;
  /** Removes a file or an empty folder, and the folders that this leaves empty. */
  remove(path: string): Promise<void>;
}

/** The same folder, with each call made through `around`. */
export function wrapFolder(
  folder: ExportFolder,
  around: <T>(call: () => Promise<T>) => Promise<T>,
): ExportFolder {
  return {
    write: (path, bytes, at) => around(() => folder.write(path, bytes, at)),
    move: (from, to) => around(() => folder.move(from, to)),
    read: (path, part) => around(() => folder.read(path, part)),
    digests: (paths) => around(() => folder.digests(paths)),
    list: (path) => around(() => folder.list(path)),
    remove: (path) => around(() => folder.remove(path)),
  };
}
