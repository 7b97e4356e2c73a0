import type { Edit } from '../history';
import { KNOB_CONTROLS } from '../stage-block';
import { setField, setGrouped } from './fields';

/** Follows a knob to its new name in the stage block. With no new name, what it stood for is no longer mapped. */
export function followKnobOnStage(from: string, to: string | undefined): Edit {
  return ({ stage }) => {
    if (!stage) return;
    if (stage.palette === from) setField(stage, 'palette', to);
    for (const name of KNOB_CONTROLS) {
      const control = stage.controls?.[name];
      if (control?.knob !== from) continue;
      if (to === undefined) setGrouped(stage, 'controls', name, undefined);
      else control.knob = to;
    }
  };
}
