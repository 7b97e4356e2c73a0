import { readListing } from '../atlas/formats/read-listing';
import { InputError, refusalOf } from '../input-error';
import { decodeForeignText } from '../foreign/text';
import { isRecord } from '../lookup';
import { ForeignFile } from './foreign-file';
import type { Conversion, Importer } from './importer';
import { IMPORTERS } from './index';

/** The file is something else, and no effect that is broken. A folder's import passes over it. */
export class NotAnEffectError extends InputError {}

export interface Converted extends Conversion {
  /** The importer's name. */
  readonly format: string;
}

export const isNamedAsEffect = (name: string): boolean => /\.(json|plist|pex)$/i.test(name);

/** What cannot be parsed cannot be recognised, so then telling words decide, and else its name. */
function isMeantAsEffect(name: string, text = ''): boolean {
  if (/<particleEmitterConfig|"pylinka\/v/.test(text)) return true;
  return isNamedAsEffect(name) && !/"frames"|<key>frames</.test(text);
}

const OWN_KINDS = { sparkloom: 'effect', sparkatlas: 'atlas', sparkpack: 'pack' };

function whatElse(source: ForeignFile, importers: readonly Importer[]): string {
  const { json, text } = source;
  const [, kind] = Object.entries(OWN_KINDS).find(([field]) => isRecord(json) && field in json) ?? [];
  if (kind) return `this is a Sparkloom ${kind} already; open it as it is`;
  if (refusalOf(() => readListing(new TextEncoder().encode(text))) === undefined)
    return 'this is a texture atlas, not an effect; use it as a texture';
  const names = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    importers.map(({ name }) => name),
  );
  return `this is not an effect from ${names}`;
}

function parsed(name: string, bytes: Uint8Array): ForeignFile {
  let text: string | undefined;
  try {
    text = decodeForeignText(bytes);
    if (text === undefined) throw new InputError('this is binary data, not an effect');
    if (text.trim() === '') throw new InputError('the file is empty');
    return new ForeignFile(name, text);
  } catch (error) {
    if (!(error instanceof InputError) || isMeantAsEffect(name, text)) throw error;
    throw new NotAnEffectError(error.message, { cause: error });
  }
}

/** Converts a file in whichever format its content shows. */
export async function convertFile(
  name: string,
  bytes: Uint8Array,
  importers = IMPORTERS,
): Promise<Converted> {
  const source = parsed(name, bytes);
  const importer = importers.find((each) => each.recognises(source));
  if (!importer) throw new NotAnEffectError(whatElse(source, importers));
  const conversion = await importer.convert(source);
  const { sparkloom, name: title = source.stem, ...rest } = conversion.effect;
  return { ...conversion, effect: { sparkloom, name: title, ...rest }, format: importer.name };
}
