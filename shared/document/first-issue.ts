import * as z from 'zod';
import { isRecord } from '../lookup';
import { wordRange } from './issue-words';

/** Zod lists every fault, and a file can hold millions. So it is given no more values than this unseen. */
const MOST_VALUES_AT_ONCE = 1000;

type Issue = z.core.$ZodIssue;
type Schema = z.core.$ZodType;
type Member = readonly [key: string | number, schema: Schema, value: unknown];

export type Parsed<T> = { readonly data: T; readonly issue?: undefined } | { readonly issue: Issue };

/** For a reader that tells only of the first issue. */
export function parseToFirstIssue<T>(schema: z.core.$ZodType<T>, data: unknown): Parsed<T> {
  const inner = roomLeft(data, MOST_VALUES_AT_ONCE) < 0 ? firstIssueInside(schema, data) : undefined;
  if (inner) return { issue: inner };
  const result = z.safeParse(schema, data, { reportInput: true, error: wordRange });
  return result.success ? { data: result.data } : { issue: result.error.issues[0] as Issue };
}

/** It stops counting once it is below zero. */
function roomLeft(data: unknown, room: number): number {
  let left = room - 1;
  if (typeof data !== 'object' || data === null) return left;
  for (const value of Array.isArray(data) ? data : Object.values(data)) {
    if (left < 0) break;
    left = roomLeft(value, left);
  }
  return left;
}

function firstIssueInside(schema: Schema, data: unknown): Issue | undefined {
  if (schema instanceof z.ZodPipe) return firstIssueInside(schema.in, data);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodDefault)
    return firstIssueInside(schema.unwrap(), data);
  if (schema instanceof z.ZodUnion) return firstIssueInOptions(schema, data);
  for (const [key, memberSchema, value] of membersOf(schema, data)) {
    const { issue } = parseToFirstIssue(memberSchema, value);
    if (issue) return { ...issue, path: [key, ...issue.path] };
  }
  return undefined;
}

/** An option for another kind of value fails at the top, and the one that is meant fails furthest in. */
function firstIssueInOptions({ options }: z.ZodUnion, data: unknown): Issue | undefined {
  const issues = options.flatMap((option) => parseToFirstIssue(option, data).issue ?? []);
  if (issues.length < options.length) return undefined;
  const [deepest, next] = issues.sort((a, b) => b.path.length - a.path.length);
  return deepest && deepest.path.length > (next?.path.length ?? 0) ? deepest : undefined;
}

function* membersOf(schema: Schema, data: unknown): Iterable<Member> {
  if (schema instanceof z.ZodArray && Array.isArray(data)) {
    for (const [index, value] of data.entries()) yield [index, schema.element, value];
  } else if (schema instanceof z.ZodRecord && isRecord(data)) {
    for (const key of Object.keys(data)) yield [key, schema.valueType, data[key]];
  } else if (schema instanceof z.ZodObject && isRecord(data)) {
    for (const [key, field] of Object.entries<Schema>(schema.shape)) yield [key, field, data[key]];
  }
}
