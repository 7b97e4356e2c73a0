import { figure, listed, quote } from '../messages';

const MOST_LISTED_FIELDS = 50;

/** Tells the artist, in whole sentences, of something that does not carry over exactly. */
export type Say = (message: string) => void;

/** One remark for all the fields that no part of an importer has read. */
export function sayUnknownFields(paths: readonly string[], say: Say): void {
  const named = paths.slice(0, MOST_LISTED_FIELDS).map(quote);
  if (paths.length > named.length) named.push(`${figure(paths.length - named.length)} more`);
  if (paths.length === 1) say(`The field ${listed(named)} is not known, and is left out.`);
  else if (paths.length > 1) say(`The fields ${listed(named)} are not known, and are left out.`);
}
