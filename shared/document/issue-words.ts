import type * as z from 'zod';
import { counted, figure } from '../messages';

const UNITS: Readonly<Record<string, string>> = { array: 'item', string: 'character' };

function amount(bound: number | bigint, origin: string): string {
  const unit = UNITS[origin];
  if (unit) return counted(Number(bound), unit);
  return Number.isSafeInteger(bound) ? figure(Number(bound)) : String(bound);
}

/** Ranges in an artist's words. A schema's own message comes before these, and zod's after. */
export const wordRange: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'too_big')
    return `expected ${issue.inclusive ? 'at most' : 'less than'} ${amount(issue.maximum, issue.origin)}`;
  if (issue.code === 'too_small')
    return `expected ${issue.inclusive ? 'at least' : 'more than'} ${amount(issue.minimum, issue.origin)}`;
  return issue.code === 'invalid_type' && issue.expected === 'int' ? 'expected a whole number' : undefined;
};

/** To follow a colon. */
export const causeOf = ({ message }: z.core.$ZodIssue): string =>
  message.replace(/^Invalid (input|option): /, '').replace(/^./, (first) => first.toLowerCase());
