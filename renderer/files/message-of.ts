import { InputError } from '#shared/input-error';

/** What to tell the user. A fault of our own also goes to the console, with its stack. */
export function messageOf(error: unknown): string {
  if (!(error instanceof InputError)) console.error(error);
  return error instanceof Error ? error.message : String(error);
}
