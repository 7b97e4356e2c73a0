import type { TextPlace } from '../expression/source-error';
import { quote } from '../messages';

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

/** Collects diagnostics about one place. */
export class Reporter {
  constructor(
    readonly diagnostics: Diagnostic[] = [],
    private readonly part: Place = {},
    private readonly translate: (place: Place) => Place = (same) => same,
    private readonly outer?: Reporter,
  ) {}

  /** Put together only for a diagnostic, since every port of every node has a reporter. */
  private get place(): Place {
    return { ...this.outer?.place, ...this.part };
  }

  at(place: Place): Reporter {
    return new Reporter(this.diagnostics, place, this.translate, this);
  }

  /** For places that the author knows by other names. */
  translating(translate: (place: Place) => Place): Reporter {
    return new Reporter(this.diagnostics, this.place, translate);
  }

  error(code: string, message: string): void {
    this.diagnostics.push({ severity: 'error', code, message, ...this.translate(this.place) });
  }

  warning(code: string, message: string, fix?: Fix): void {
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
