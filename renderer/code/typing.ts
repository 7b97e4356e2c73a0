/** Where an editor sends its text. */
export interface Typing {
  set(text: string): void;
  /** The artist has left the editor. */
  finish(): void;
}

export interface TextChange {
  /** The stretch of the old text that is replaced. */
  readonly start: number;
  readonly end: number;
  readonly inserted: string;
}

export function differingPart(before: string, after: string): TextChange {
  const most = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { start, end: before.length - tail, inserted: after.slice(start, after.length - tail) };
}

export interface Keystroke extends TextChange {
  readonly atMs: number;
}

const PAUSE_MS = 1500;
/** A completion replaces the word so far, and a closing bracket is typed over. */
const NEARBY_CHARACTERS = 16;

/** An undo step is a run of typing in one place. A new line, a pause or a jump elsewhere starts the next. */
export function startsUndoStep(previous: Keystroke | undefined, next: Keystroke): boolean {
  if (!previous || next.atMs - previous.atMs > PAUSE_MS || next.inserted.includes('\n')) return true;
  return Math.abs(next.start - previous.start - previous.inserted.length) > NEARBY_CHARACTERS;
}
