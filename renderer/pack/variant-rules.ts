import type { Knob } from '#shared/document/schema';
import { PACK_LIMITS, variantsSchema } from '#shared/pack/pack';
import { parseScales } from '../atlas/scale-list';
import { tidy } from '../ui/numbers';

/** The seeds in a text such as "1-4, 9", each once. What is not a seed gives NaN. */
export function parseSeeds(text: string): number[] {
  const words = text
    .replace(/\s*[-–]\s*/g, '-')
    .split(/[\s,]+/)
    .filter(Boolean);
  const seeds = words.flatMap((word) => {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(word) ?? [];
    const length = Number(to) - Number(from) + 1;
    return length >= 1 && length <= PACK_LIMITS.clips
      ? Array.from({ length }, (_, at) => Number(from) + at)
      : NaN;
  });
  return [...new Set(seeds)];
}

/** The seeds in their order, with each run of three or more as a range. */
export function seedsText(seeds: readonly number[]): string {
  const runs: number[][] = [];
  for (const seed of seeds) {
    const run = runs.at(-1);
    if (run?.at(-1) === seed - 1) run.push(seed);
    else runs.push([seed]);
  }
  return runs.flatMap((run) => (run.length < 3 ? run.map(String) : `${run[0]}-${run.at(-1)}`)).join(', ');
}

/** The lists that are typed as text. */
export const NUMBER_LISTS = {
  seeds: { label: 'Seeds', example: '1-4, 9', what: 'whole numbers', parse: parseSeeds, spell: seedsText },
  scales: {
    label: 'Scales',
    example: '1, 0.5',
    what: `numbers above 0 and up to ${PACK_LIMITS.scale}`,
    parse: parseScales,
    spell: (scales: readonly number[]): string => scales.join(', '),
  },
} as const;

export function listProblem(key: keyof typeof NUMBER_LISTS, text: string): string | undefined {
  const { label, example, what, parse } = NUMBER_LISTS[key];
  const isValid = variantsSchema.safeParse({ [key]: parse(text) }).success;
  return isValid ? undefined : `${label}: list ${what}, such as "${example}".`;
}

const TINTS = ['#ff7a2e', '#4fb4ff', '#7be04a', '#c77dff', '#ffd84a', '#ff5c8a'];

/** A value to add to a knob's list. It is one that the list lacks if that is simple, as equal values clash. */
export function furtherValue(knob: Knob, listed: readonly Knob['value'][]): Knob['value'] {
  const last = listed.at(-1) ?? knob.value;
  if (knob.type === 'bool') return !last;
  if (knob.type === 'color') return TINTS.find((tint) => !listed.includes(tint)) ?? last;
  if (knob.type !== 'f32' || typeof last !== 'number') return last;
  const { min = -Infinity, max = Infinity } = knob;
  const least = Math.min(...listed.map(Number));
  const tries = [last * 2, last + 1, least / 2, max, min].map((value) => tidy(value));
  return (
    tries.find(
      (value) => Number.isFinite(value) && value >= min && value <= max && !listed.includes(value),
    ) ?? last
  );
}
