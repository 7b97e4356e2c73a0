import { LIMITS } from '../document/limits';
import type { TextPlace } from '../expression/source-error';
import { figure, quote } from '../messages';

/** It has a line and a column only inside an expression's source. */
export interface Place extends Partial<TextPlace> {
  readonly system?: string;
  /** In place of a system, for what is wrong with a subgraph however it is used. */
  readonly subgraph?: string;
  readonly node?: string;
  /** If `node` is a use of a subgraph: the way on from there. Its last node is the one at fault, and has the port. */
  readonly inside?: readonly string[];
  readonly port?: string;
  readonly knob?: string;
  /** A field of the system, its emitter or its sprite, as the file spells it. */
  readonly setting?: string;
}

export function placeOfPath([node, ...inside]: readonly string[]): Place {
  return inside.length > 0 ? { node, inside } : { node };
}

export function pathOfPlace({ node, inside = [] }: Place): string[] {
  return node === undefined ? [] : [node, ...inside];
}

/** An edit that removes a diagnostic, as data. `editForFix` makes it. */
export interface Fix {
  readonly kind: 'setCapacity';
  readonly system: string;
  readonly capacity: number;
}

/** An author's mistake. The message says what is wrong and how to fix it; the place says where. */
export interface Diagnostic extends Place {
  readonly severity: 'error' | 'warning';
  readonly code: string;
  readonly message: string;
  readonly fix?: Fix;
}

class ReportIsFull extends Error {}

/** Collects diagnostics about one place. */
export class Reporter {
  constructor(
    readonly diagnostics: Diagnostic[] = [],
    private readonly part: Place = {},
    private readonly translate: (place: Place) => Place = (same) => same,
    private readonly outer?: Reporter,
    private readonly stopsWhenFull = false,
  ) {}

  /** Runs `check`, but gives up at an error that fills the report: each takes a search for the name that was meant. */
  static within<T>(diagnostics: Diagnostic[], check: (report: Reporter) => T): T | undefined {
    try {
      return check(new Reporter(diagnostics, {}, undefined, undefined, true));
    } catch (error) {
      if (!(error instanceof ReportIsFull)) throw error;
      const message = `The check stops at ${figure(LIMITS.problems)} problems. Mend these to see the rest.`;
      diagnostics.push({ severity: 'error', code: 'limit', message });
      return undefined;
    }
  }

  /** Put together only for a diagnostic, since every port of every node has a reporter. */
  private get place(): Place {
    return { ...this.outer?.place, ...this.part };
  }

  at(place: Place): Reporter {
    return new Reporter(this.diagnostics, place, this.translate, this, this.stopsWhenFull);
  }

  /** For places that the author knows by other names. */
  translating(translate: (place: Place) => Place): Reporter {
    return new Reporter(this.diagnostics, this.place, translate, undefined, this.stopsWhenFull);
  }

  /** Warnings are dropped from then on, so a long check may as well stop. */
  get isFull(): boolean {
    return this.diagnostics.length >= LIMITS.problems;
  }

  error(code: string, message: string): void {
    this.diagnostics.push({ severity: 'error', code, message, ...this.translate(this.place) });
    if (this.stopsWhenFull && this.isFull) throw new ReportIsFull();
  }

  warning(code: string, message: string, fix?: Fix): void {
    if (this.isFull) return;
    const place = this.translate(this.place);
    this.diagnostics.push({ severity: 'warning', code, message, ...place, ...(fix && { fix }) });
  }
}

export const isError = ({ severity }: Diagnostic): boolean => severity === 'error';

/** The place in words, such as `system "smoke", node "wind"`. */
export function describePlace(place: Place): string {
  const { system = [], subgraph = [], knob = [] } = place;
  return Object.entries({ system, subgraph, node: pathOfPlace(place), knob })
    .map(([what, names]) => [what, [names].flat().map(quote).join(' > ')])
    .flatMap(([what, names]) => (names ? [`${what} ${names}`] : []))
    .join(', ');
}
