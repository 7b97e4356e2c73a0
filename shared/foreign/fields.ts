import { z } from 'zod';
import { parseToFirstIssue } from '../document/first-issue';
import { InputError } from '../input-error';
import { quote } from '../messages';

const NUMERAL = /^\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i;

export const unquoted = (value: unknown): unknown =>
  typeof value === 'string' && NUMERAL.test(value) ? Number(value) : value;

/** A number, or one in quotes: XML has no other kind, and some JSON writers quote theirs. */
export const numeric = z.preprocess(unquoted, z.number('must be a number'));

export const flag = z.union([z.boolean(), z.stringbool()], 'must be true or false');

/** A name of digits may have lost its quotes. */
export const label = z.union([z.string(), z.number().transform(String)], 'must be text');

/** Text that holds `count` numbers with commas between, once `bare` has taken the rest away. */
export function numberList(
  count: number,
  message: string,
  bare = (text: string): string => text,
): z.ZodType<number[]> {
  const partsOf = (text: string): string[] => bare(text).split(',');
  return z
    .string(message)
    .refine((text) => {
      const parts = partsOf(text);
      return parts.length === count && parts.every((part) => numeric.safeParse(part).success);
    }, message)
    .transform((text) => partsOf(text).map(Number));
}

/** Checks `data`, and words its first fault as one of `subject`. */
export function readFields<T>(schema: z.ZodType<T>, data: unknown, subject: string): T {
  const result = parseToFirstIssue(schema, data);
  if (!result.issue) return result.data;
  const { issue } = result;
  const place = issue.path.length ? `${quote(issue.path.join('.'))} of ${subject}` : subject;
  if (issue.input === undefined) throw new InputError(`${place} is missing`);
  const cause = issue.message.startsWith('must') ? issue.message : 'is not valid';
  throw new InputError(`${place} ${cause}: it is ${quote(issue.input)}`);
}
