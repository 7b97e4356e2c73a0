import { InputError } from '../input-error';
import { LIMITS } from './limits';

export function checkFileSize(length: number): void {
  if (length > LIMITS.fileBytes) {
    throw new InputError(`the file is larger than the limit of ${LIMITS.fileBytes / 2 ** 20} MiB`);
  }
}

/** A byte order mark stays in the text, so that saving puts it back. */
export function decodeUtf8File(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new InputError('the file is not UTF-8 text; save it again with the encoding UTF-8');
  }
}
