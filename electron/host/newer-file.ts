import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { ATLAS_VERSION } from '#shared/atlas/project/project';
import { LIMITS } from '#shared/document/limits';
import { FORMAT_VERSION } from '#shared/document/schema';
import { newerOrigin, NewerVersionError, type Versioned } from '#shared/document/version';
import { PACK_VERSION } from '#shared/pack/pack';
import { namingFile } from './files';

const DOCUMENTS: readonly Versioned[] = [
  { versionField: 'sparkloom', version: FORMAT_VERSION },
  { versionField: 'sparkatlas', version: ATLAS_VERSION },
  { versionField: 'sparkpack', version: PACK_VERSION },
];

/** Call it before replacing a file. Neither a dialog's "Replace" nor `--force` overrides it. */
export async function refuseNewerAt(path: string, formats = DOCUMENTS): Promise<void> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) return;
  const start = await namingFile(path, () => text(createReadStream(path, { end: LIMITS.fileBytes })));
  const origin = formats.map((format) => newerOrigin(start, format)).find(Boolean);
  if (origin) throw new NewerVersionError(`${path} is ${origin}, and is not replaced.`);
}
