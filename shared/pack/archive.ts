import { makeZip } from 'client-zip';
import type { Output } from '../bake/targets/target';
import type { ExportFolder } from './export-folder';
import { MANIFEST_PATH } from './manifest';

const PIECE_BYTES = 4 * 2 ** 20;
/** A zip must date its files. It does so in local time, so this reads the same in every zone. */
const NO_DATE = new Date(2000, 0, 1, 12);

async function* piecesOf(folder: ExportFolder, path: string): AsyncGenerator<Uint8Array> {
  for (let at = 0; ; at += PIECE_BYTES) {
    const piece = await folder.read(path, { at, length: PIECE_BYTES });
    if (piece?.length) yield piece;
    if (piece?.length !== PIECE_BYTES) return;
  }
}

/** Files that are already in the folder, and a manifest of their own, as one zip. */
export function archive(
  name: string,
  folder: ExportFolder,
  files: readonly (readonly [path: string, digest: string])[],
  manifest: string,
): Output {
  function* entries(): Generator<{
    name: string;
    input: string | AsyncIterable<Uint8Array>;
    lastModified: Date;
  }> {
    yield { name: MANIFEST_PATH, input: manifest, lastModified: NO_DATE };
    for (const [path] of files) yield { name: path, input: piecesOf(folder, path), lastModified: NO_DATE };
  }
  return {
    inputs: [name, files, manifest],
    // The manifest comes first, and is not compressed.
    mark: '"sparkexport":',
    make: (sink) => sink.write(`${name}.zip`, makeZip(entries()) as unknown as AsyncIterable<Uint8Array>),
  };
}
