import { suggest } from '../messages';

/** A choice of a node that is not a value on a wire. It is spelled in the file as plain JSON. */
export interface OptionSpec<Value = unknown> {
  /** Which editor the inspector shows for it. */
  readonly editor: 'choice' | 'number' | 'text';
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
