import type { Effect, Knob } from '../document/schema';
import {
  KNOB_CONTROLS,
  stageBlockSchema,
  stageControlSchema,
  stageControlsSchema,
} from '../document/stage-block';
import { own } from '../lookup';
import { quote, suggest } from '../messages';
import { checkFields } from './check-fields';
import type { Reporter } from './diagnostic';

/** Only warnings, since the effect plays as it is, and the stage disables a control that it cannot turn. */
export function checkStage({ stage, knobs = {} }: Effect, report: Reporter): void {
  if (!stage) return;
  const checkKnob = (subject: string, name: string, type: Knob['type']): void => {
    const knob = own(knobs, name);
    if (!knob) {
      const fitting = Object.keys(knobs).filter((other) => knobs[other]?.type === type);
      const fix = suggest(name, fitting, `Add a knob of the type ${type}.`);
      report.warning('stage', `${subject} names ${quote(name)}, which is no knob. ${fix}`);
    } else if (knob.type !== type) {
      const cause = `${subject} names ${quote(name)}, which has the type ${knob.type}.`;
      report.at({ knob: name }).warning('stage', `${cause} Name a knob of the type ${type}.`);
    }
  };

  checkFields('The stage', stage, stageBlockSchema, report);
  checkFields('"controls" of the stage', stage.controls, stageControlsSchema, report);
  for (const name of KNOB_CONTROLS) {
    const control = stage.controls?.[name];
    const subject = `The stage's control ${quote(name)}`;
    checkFields(subject, control, stageControlSchema, report);
    if (control) checkKnob(subject, control.knob, 'f32');
  }
  if (stage.palette !== undefined) checkKnob("The stage's palette", stage.palette, 'gradient');
}
