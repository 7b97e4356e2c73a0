import type * as z from 'zod';
import { InputError } from '../input-error';

/** Zod lists every fault unless it is given `abortEarly`, which its own `validate` uses and its types leave out. */
const CONTEXT = { reportInput: true, abortEarly: true };

/** For a reader that tells only of the first issue. A file can hold millions. */
export function parseToFirstIssue<T>(schema: z.ZodType<T>, data: unknown): z.ZodSafeParseResult<T> {
  try {
    return schema.safeParse(data, CONTEXT);
  } catch (error) {
    // Records are checked whole even so, and zod passes all their issues as the arguments of one call.
    if (!(error instanceof RangeError)) throw error;
    throw new InputError('the file has too many wrong values to list', { cause: error });
  }
}
