/** A stretch of the source, by offsets. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A stretch of a text as an editor counts it: lines and columns from 1. */
export interface TextPlace {
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

export interface SourceProblem extends TextPlace {
  readonly message: string;
}

/** An author's mistake. It ends the reading of one statement, and leaves this folder as a `SourceProblem`. */
export class SourceError extends Error {
  constructor(
    readonly span: Span,
    message: string,
  ) {
    super(message);
  }

  placedIn(source: string): SourceProblem {
    const lines = source.slice(0, this.span.start).split('\n');
    const [line, column] = [lines.length, (lines.at(-1)?.length ?? 0) + 1];
    const length = this.span.end - this.span.start;
    return { line, column, length, message: `Line ${line}, column ${column}: ${this.message}` };
  }
}

/** What `attempt` gives, or the author's mistake that stopped it. */
export function orMistake<T>(attempt: () => T): T | SourceError {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof SourceError) return error;
    throw error;
  }
}

/** The offsets of a place in `source`. */
export function spanAt(source: string, { line, column, length }: TextPlace): Span {
  const linesBefore = source.split('\n').slice(0, line - 1);
  const start = linesBefore.reduce((offset, text) => offset + text.length + 1, column - 1);
  return { start, end: start + length };
}
