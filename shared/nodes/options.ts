import { LIMITS } from '../document/limits';
import type { Vec2 } from '../document/values';
import { suggest } from '../messages';

/** A choice of a node that is not a value on a wire. It is spelled in the file as plain JSON. */
export interface OptionSpec<Value = unknown> {
  /** Which editor the inspector shows for it. */
  readonly editor:
    'choice' | 'number' | 'text' | 'code' | 'points' | 'curve' | 'gradient' | 'texture' | 'lines' | 'list';
  readonly default: Value;
  readonly help: string;
  /** Valid values: all of them for a choice, and a varied few otherwise, which tests draw from. */
  readonly choices: readonly Value[];
  /** How to put right what a file holds, as a sentence, or undefined if it is valid. */
  fixFor(value: unknown): string | undefined;
  /** A few words for the node's face. */
  summary(value: Value): string;
}

export type Options = Readonly<Record<string, OptionSpec>>;

/** What a node's `build` is given for its options. */
export type OptionValues<Specs extends Options> = { readonly [Name in keyof Specs]: Specs[Name]['default'] };

/** Each option as it is given, or its default where it is left out or not valid. */
export function optionValues<Specs extends Options>(
  specs: Specs,
  given: Readonly<Record<string, unknown>> = {},
): OptionValues<Specs> {
  const values = Object.entries(specs).map(([name, spec]) => {
    const isValid = given[name] !== undefined && spec.fixFor(given[name]) === undefined;
    return [name, isValid ? given[name] : spec.default];
  });
  return Object.fromEntries(values) as OptionValues<Specs>;
}

/** The first is the default. */
export function choice<const Choice extends string>(
  choices: readonly [Choice, ...Choice[]],
  help: string,
): OptionSpec<Choice> {
  return {
    editor: 'choice',
    default: choices[0],
    help,
    choices,
    fixFor: (value) =>
      choices.some((each) => each === value)
        ? undefined
        : suggest(typeof value === 'string' ? value : '', choices),
    summary: String,
  };
}

export function numberOption(value: number, help: string): OptionSpec<number> {
  return {
    editor: 'number',
    default: value,
    help,
    choices: [value - 1, value, value + 1],
    fixFor: (given) => (typeof given === 'number' ? undefined : 'Write a number.'),
    summary: String,
  };
}

export function textOption(value: string, help: string, longest: number): OptionSpec<string> {
  return {
    editor: 'text',
    default: value,
    help,
    choices: [value],
    fixFor: (given) =>
      typeof given === 'string' && given.trim() !== '' && given.length <= longest
        ? undefined
        : `Write some text, of at most ${longest} characters.`,
    summary: String,
  };
}

/** The line that points stand for, given the other options of their node. */
export type Trace = (points: readonly Vec2[], options: Readonly<Record<string, unknown>>) => readonly Vec2[];

export interface PointsSpec extends OptionSpec<readonly Vec2[]> {
  readonly fewest: number;
  readonly trace: Trace;
}

export const isPointsSpec = (spec: OptionSpec): spec is PointsSpec => spec.editor === 'points';

const isPoint = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.length === 2 &&
  value.every((part) => typeof part === 'number' && Math.abs(part) <= LIMITS.pointPx);

/** A list of places in pixels, which the inspector shows joined by `trace`. */
export function pointsOption(
  value: readonly Vec2[],
  help: string,
  { fewest = 2, trace = (points) => points }: Partial<Pick<PointsSpec, 'fewest' | 'trace'>> = {},
): PointsSpec {
  return {
    editor: 'points',
    default: value,
    help,
    choices: [value, value.slice(0, fewest), value.map(([x, y]): Vec2 => [y, x])],
    fewest,
    trace,
    fixFor: (given) =>
      Array.isArray(given) && given.length >= fewest && given.length <= LIMITS.points && given.every(isPoint)
        ? undefined
        : `Write a list of ${fewest} to ${LIMITS.points} points, each [x, y] and within ${LIMITS.pointPx} px of 0.`,
    summary: (points) => `${points.length} points`,
  };
}
