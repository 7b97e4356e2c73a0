import type { TextPlace } from '../expression/source-error';
import { quote } from '../messages';

/** It has a line and a column only inside an expression's source. */
export interface Place extends Partial<TextPlace> {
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
