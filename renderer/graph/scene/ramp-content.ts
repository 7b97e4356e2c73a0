import { boundKnob, type Effect } from '#shared/document/schema';
import { own } from '#shared/lookup';
import type { OptionSpec } from '#shared/nodes/options';
import { isCurve, keysOf } from '#shared/ramps/curve';
import { isGradient, stopsOf } from '#shared/ramps/gradient';
import type { FieldContent } from './scene';

/** The thumbnail of an option, if it is a valid curve or gradient. */
export function rampContent(
  { editor }: OptionSpec,
  given: unknown,
  knobs: Effect['knobs'],
): FieldContent | undefined {
  if (editor === 'curve' && isCurve(given)) return { kind: 'curve', keys: keysOf(given) };
  if (editor !== 'gradient') return undefined;
  const knob = boundKnob(given);
  const gradient = knob === undefined ? given : own(knobs, knob)?.value;
  return isGradient(gradient) ? { kind: 'gradient', stops: stopsOf(gradient), knob } : undefined;
}
