import { closest, distance } from 'fastest-levenshtein';

export interface Place {
  readonly system?: string;
  readonly node?: string;
  readonly port?: string;
  readonly knob?: string;
}

/** An author's mistake. The message says what is wrong and how to fix it; the place says where. */
export interface Diagnostic extends Place {
  readonly severity: 'error' | 'warning';
  readonly code: string;
  readonly message: string;
}

/** Collects diagnostics about one place. */
export class Reporter {
  constructor(
    readonly diagnostics: Diagnostic[] = [],
    private readonly place: Place = {},
  ) {}

  at(place: Place): Reporter {
    return new Reporter(this.diagnostics, { ...this.place, ...place });
  }

  error(code: string, message: string): void {
    this.diagnostics.push({ severity: 'error', code, message, ...this.place });
  }

  warning(code: string, message: string): void {
    this.diagnostics.push({ severity: 'warning', code, message, ...this.place });
  }
}

export const isError = ({ severity }: Diagnostic): boolean => severity === 'error';

/** The place in words, such as `system "smoke", node "wind"`. */
export function describePlace({ system, node, knob }: Place): string {
  return Object.entries({ system, node, knob })
    .flatMap(([what, name]) => (name === undefined ? [] : [`${what} ${quote(name)}`]))
    .join(', ');
}

const LONGEST_QUOTE = 80;
const MOST_LISTED = 8;
/** Comparing costs the product of the lengths, and the count of names times the count of mistakes. */
const MOST_COMPARED = 300;

/** A name or a value from the file, escaped and cut to a readable length. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** A sentence that points from a wrong name to the nearest right one, or lists them all. */
export function suggest(wrong: string, choices: readonly string[]): string {
  if (choices.length === 0) return 'There are none.';
  const typed = wrong.slice(0, LONGEST_QUOTE);
  const candidates = choices.slice(0, MOST_COMPARED).map((choice) => choice.slice(0, LONGEST_QUOTE));
  const sameLetters = candidates.find((choice) => choice.toLowerCase() === typed.toLowerCase());
  const nearest = sameLetters ?? closest(typed, candidates);
  const isNear = nearest === sameLetters || distance(typed, nearest) <= Math.max(2, typed.length / 2);
  if (isNear || choices.length === 1 || choices.length > MOST_LISTED)
    return `Did you mean ${quote(nearest)}?`;
  return `Use ${choices.map(quote).join(', ')}.`;
}
