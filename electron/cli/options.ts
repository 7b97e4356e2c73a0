import { type Command, InvalidArgumentError, Option } from 'commander';
import { LIMITS } from '#shared/document/limits';
import { MOST_SEED } from '#shared/document/play-limits';
import { type Literal, literalComponents, literalFits, type Rgba, type Vec2 } from '#shared/document/values';

const BACKEND_CHOICES = ['auto', 'gpu', 'cpu'] as const;
export type BackendChoice = (typeof BACKEND_CHOICES)[number];

export type KnobOverride = readonly [name: string, text: string];

/** A typed knob overrides the preset. */
export interface KnobOptions {
  readonly preset?: string;
  readonly knob?: readonly KnobOverride[];
}

export interface RunOptions extends KnobOptions {
  readonly seed: number;
  readonly backend: BackendChoice;
  readonly json?: boolean;
}

/** Keeps step numbers well inside the 32 bits that a particle stores them in. */
const MOST_STEPS = 2 ** 31;

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

export function parseSize(text: string): Vec2 {
  const [, width, height = width] = /^(\d+)(?:\s*[x×]\s*(\d+))?$/i.exec(text) ?? [];
  const size = [Number(width), Number(height)] as const;
  if (size.every((side) => side >= 1 && side <= LIMITS.imageSidePx)) return size;
  throw new InvalidArgumentError(
    `Expected WIDTHxHEIGHT, such as 256x256, each from 1 to ${LIMITS.imageSidePx}.`,
  );
}

/** Reads a value as a file spells it, less what a shell makes awkward: quotes and brackets may be left out. */
export function parseLiteral(text: string): Literal {
  const bare = text.trim().replace(/^["[]|["\]]$/g, '');
  if (bare === 'true' || bare === 'false') return bare === 'true';
  const numbers = bare.split(',').map((part) => (part.trim() === '' ? NaN : Number(part)));
  if (numbers.some(Number.isNaN)) return bare;
  return numbers.length === 1 ? Number(bare) : numbers;
}

/** Reads a gradient as a file spells it, or as colours between commas, each with an optional `@PLACE`. */
export function parseGradient(text: string): unknown {
  if (text.trim().startsWith('[')) {
    try {
      return JSON.parse(text);
    } catch {
      return text;
    }
  }
  return text.split(',').map((stop) => {
    const [, color = stop, place] = /^(.*)@(.*)$/.exec(stop) ?? [];
    return place === undefined ? color.trim() : [parseLiteral(place), color.trim()];
  });
}

const NAMED_COLORS = new Map([
  ['black', '#000000'],
  ['white', '#ffffff'],
  ['transparent', '#00000000'],
]);

export function parseColor(text: string): Rgba {
  // A shell takes an unquoted # for a comment, so it may be left out.
  const literal = NAMED_COLORS.get(text.toLowerCase()) ?? parseLiteral(text.replace(/^(?=[0-9a-f]+$)/i, '#'));
  if (!literalFits(literal, 'color')) {
    throw new InvalidArgumentError('Expected "#rrggbb", "#rrggbbaa", black, white or transparent.');
  }
  const [red = 0, green = 0, blue = 0, alpha = 1] = literalComponents(literal);
  return [red, green, blue, alpha];
}

function collectKnob(text: string, earlier: readonly KnobOverride[] = []): KnobOverride[] {
  const equals = text.lastIndexOf('=');
  if (equals < 1) throw new InvalidArgumentError('Expected NAME=VALUE, such as wind=40.');
  return [...earlier, [text.slice(0, equals), text.slice(equals + 1)]];
}

export const jsonOption = (): Option => new Option('--json', 'print one JSON value and nothing else');

export const stepsOption = (): Option =>
  new Option('--steps <n>', 'how many steps to run; there are 60 in a second unless the file says otherwise')
    .argParser(wholeNumber(0, MOST_STEPS))
    .default(60);

/** The options of every command that runs an effect. */
export function withRunOptions(command: Command): Command {
  return command
    .option('--seed <n>', 'another number gives other random values', wholeNumber(0, MOST_SEED), 1)
    .option('--preset <name>', "set the knobs to one of the effect's presets")
    .option('--knob <name=value>', 'set a knob; may be repeated', collectKnob)
    .addOption(
      new Option('--backend <kind>', 'what runs the effect').choices(BACKEND_CHOICES).default('auto'),
    )
    .addOption(jsonOption());
}
