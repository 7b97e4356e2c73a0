import { fitsKnob } from '../document/presets';
import type { Effect } from '../document/schema';
import { own } from '../lookup';
import { quote } from '../messages';
import type { Reporter } from './diagnostic';
import { suggestKnob } from './suggest-knob';

/** Only warnings, since the effect plays as it is whatever its presets hold. */
export function checkPresets({ presets = {}, knobs = {} }: Effect, report: Reporter): void {
  for (const [preset, values] of Object.entries(presets)) {
    for (const [name, value] of Object.entries(values)) {
      if (report.isFull) return;
      const knob = own(knobs, name);
      const subject = `The preset ${quote(preset)} sets ${quote(name)}`;
      if (!knob) {
        report.warning('preset', `${subject}, which is no knob. ${suggestKnob(name, knobs)}`);
      } else if (!fitsKnob(knob, value)) {
        const cause = `${subject} to ${quote(value)}, but that knob has the type ${knob.type}.`;
        report.at({ knob: name }).warning('preset', `${cause} Update the preset.`);
      }
    }
  }
}
