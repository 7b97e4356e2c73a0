import type { Knob } from '../../document/schema';
import { BANNER, printText } from './print-value';
import type { ListedEffect } from './ship-effect';

const block = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function knobLines([name, knob]: [string, Knob]): string[] {
  const { min, max, unit = '' } = knob.type === 'gradient' ? {} : knob;
  const range = min !== undefined && max !== undefined ? `${min} to ${max}` : '';
  const comment = `${range} ${unit}`.trim().replace(/\s+/g, ' ').replaceAll('*/', '*\\/');
  return [...(comment ? [`/** ${comment} */`] : []), `${printText(name)}: KnobTypes['${knob.type}'];`];
}

function knobsOf({ name, effect }: ListedEffect): string[] {
  const knobs = Object.entries(effect.knobs);
  // TypeScript lets any member into an empty type.
  if (knobs.length === 0) return [`${printText(name)}: Record<string, never>;`];
  return [`${printText(name)}: {`, ...block(knobs.flatMap(knobLines)), '};'];
}

/** The declarations of the pack's module. */
export function printTypes(listed: readonly ListedEffect[]): string {
  const unions = (namesOf: (effect: ListedEffect) => string[]): string[] =>
    block(
      listed.map(
        (each) => `${printText(each.name)}: ${namesOf(each).map(printText).join(' | ') || 'never'};`,
      ),
    );
  return [
    BANNER,
    "import type { CompiledEffect } from 'sparkloom';",
    "import type { KnobTypes } from 'sparkloom/pack';",
    '',
    'export interface Knobs {',
    ...block(listed.flatMap(knobsOf)),
    '}',
    '',
    'export interface SystemIds {',
    ...unions(({ effect }) => effect.systems.map(({ id }) => id)),
    '}',
    '',
    'export interface PresetNames {',
    ...unions(({ presets }) => Object.keys(presets)),
    '}',
    '',
    'export declare const effects: { readonly [Name in keyof Knobs]: CompiledEffect<Knobs[Name], SystemIds[Name]> };',
    '',
    '/** Values for the `knobs` of `play`. */',
    'export declare const presets: {',
    '  readonly [Name in keyof Knobs]: Readonly<Record<PresetNames[Name], Partial<Knobs[Name]>>>;',
    '};',
    '',
  ].join('\n');
}
