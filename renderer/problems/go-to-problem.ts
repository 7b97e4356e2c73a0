import { nextTick } from 'vue';
import type { Place } from '#shared/compiler/diagnostic';
import { useCommandStore } from '../commands/command-store';
import { useDockStore } from '../dock/dock-store';
import { useSelectionStore } from '../document/selection-store';
import { focusPanel } from '../frame/panel-focus';
import { settingLabel } from '../inspector/labels';
import { useKnobPanelStore } from '../knobs/knob-panel-store';

const CONTROLS = 'input, button, [tabindex="0"]';

/** Shows the node, the knob or the setting at `place`, opening its panel if need be, and gives it the keyboard. */
export async function goToProblem(place: Place): Promise<void> {
  const { node, knob, setting } = place;
  const dock = useDockStore();
  const find = (panel: string, selector: string): HTMLElement | null | undefined =>
    dock.slots.get(panel)?.querySelector<HTMLElement>(selector);

  useSelectionStore().goTo(place);
  if (node !== undefined) {
    await dock.show('graph');
    useCommandStore().action('graph.frameSelected').run();
    find('graph', 'canvas')?.focus({ preventScroll: true });
  } else if (knob !== undefined) {
    await dock.show('knobs');
    useKnobPanelStore().show(knob);
    await nextTick();
    find('knobs', `[role=group][aria-label="${CSS.escape(knob)}"] :is(${CONTROLS})`)?.focus();
  } else {
    await dock.show('inspector');
    const control =
      setting && find('inspector', `[data-label="${settingLabel(setting)}"] > .control :is(${CONTROLS})`);
    if (control) control.focus({ focusVisible: true });
    else focusPanel(find('inspector', 'section'));
  }
}
