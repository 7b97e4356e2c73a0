import { closest, distance } from 'fastest-levenshtein';

const LONGEST_QUOTE = 80;
const MOST_LISTED = 8;
/** Comparing costs the product of the lengths, and the count of names times the count of mistakes. */
const MOST_COMPARED = 300;

/** A name or a value from the file, escaped and cut to a readable length. */
export function quote(value: unknown): string {
  const text = value === undefined ? 'undefined' : JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** A sentence that points from a wrong name to the nearest right one, or lists them all. */
export function suggest(wrong: string, choices: readonly string[], ifNone = 'There are none.'): string {
  if (choices.length === 0) return ifNone;
  const typed = wrong.slice(0, LONGEST_QUOTE);
  const candidates = choices.slice(0, MOST_COMPARED).map((choice) => choice.slice(0, LONGEST_QUOTE));
  const sameLetters = candidates.find((choice) => choice.toLowerCase() === typed.toLowerCase());
  const nearest = sameLetters ?? closest(typed, candidates);
  const isNear = nearest === sameLetters || distance(typed, nearest) <= Math.max(2, typed.length / 2);
  if (isNear || choices.length === 1) return `Did you mean ${quote(nearest)}?`;
  const first = choices.slice(0, MOST_LISTED).map(quote).join(', ');
  return choices.length > MOST_LISTED
    ? `Use one of the ${choices.length} that there are: ${first} and so on.`
    : `Use ${first}.`;
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const figure = (count: number): string => count.toLocaleString('en-US');

/** To four digits, which is all that a sentence needs. */
export const short = (value: number): number => Number(value.toPrecision(4));

export const listed = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

export const counted = (count: number, noun: string): string =>
  `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
