import type { Effect } from '../document/schema';
import { own } from '../lookup';
import { quote } from '../messages';
import type { KnobGradient } from '../nodes/ramp-options';
import { isGradient } from '../ramps/gradient';
import type { Reporter } from './diagnostic';
import { reportUnknownKnob } from './resolve-setting';

/** What the option `name` gets from the knob that it is bound to, or undefined after an error. */
export function resolveGradientKnob(
  name: string,
  knobName: string,
  knobs: Effect['knobs'],
  report: Reporter,
): KnobGradient | undefined {
  const knob = own(knobs, knobName);
  if (!knob) {
    reportUnknownKnob(name, knobName, knobs, report);
  } else if (knob.type !== 'gradient') {
    const cause = `"${name}" takes a gradient, but the knob ${quote(knobName)} is ${knob.type}.`;
    report.error('wrong-type', `${cause} Use a knob of that type.`);
  } else if (isGradient(knob.value)) {
    // A faulty gradient has an error of its own, on the knob.
    return { knob: knobName, gradient: knob.value };
  }
  return undefined;
}
