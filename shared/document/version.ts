import { createScanner } from 'jsonc-parser';
import { InputError } from '../input-error';

/** Such a file is neither read nor replaced. */
export class NewerVersionError extends InputError {}

export interface Versioned {
  /** The field at the top of the file that holds its format's version. */
  readonly versionField: string;
  readonly version: number;
}

/** Goes by tokens alone, since a newer file need not keep to this version's limits, or even to its syntax. */
function versionIn(text: string, field: string): number | undefined {
  const name = `"${field}"`;
  // Far quicker than scanning a file of another kind to its end.
  if (!text.includes(name)) return undefined;
  const scanner = createScanner(text, true);
  const nextToken = (): string => {
    scanner.scan();
    return text.slice(scanner.getTokenOffset(), scanner.getPosition());
  };
  let depth = 0;
  for (let token = nextToken(); token !== ''; token = nextToken()) {
    if (token === '{' || token === '[') depth++;
    else if (token === '}' || token === ']') depth--;
    else if (depth === 1 && token === name && nextToken() === ':') return Number(nextToken());
  }
  return undefined;
}

/** As in "the file is …". None unless it is newer. */
export function newerOrigin(text: string, { versionField, version }: Versioned): string | undefined {
  const found = versionIn(text, versionField) ?? version;
  if (!(found > version)) return undefined;
  return `from a newer Sparkloom (format version ${found}; this one reads up to ${version})`;
}
