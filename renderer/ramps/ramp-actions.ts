import { setOption } from '#shared/document/edits/graph';
import { bindGradient, promoteGradient, setGradientKnob, unbindGradient } from '#shared/document/edits/knobs';
import { freeName } from '#shared/document/names';
import { type OptionAddress, optionAt } from '#shared/document/option-address';
import { boundKnob } from '#shared/document/schema';
import { own } from '#shared/lookup';
import type { Gradient } from '#shared/ramps/gradient';
import { useDocumentStore } from '../document/document-store';
import { useKnobPanelStore } from '../knobs/knob-panel-store';
import type { BeginChange } from '../ui/change';
import type { MenuEntry } from '../ui/menu';

/** Changes the gradient in force: the knob's where one is bound, so that the binding holds. */
export function beginGradientChange(address: OptionAddress): BeginChange<Gradient> {
  return useDocumentStore().changeWith(`Change ${address.option}`, (gradient: Gradient) => (draft) => {
    const knob = boundKnob(optionAt(draft, address));
    if (knob !== undefined && own(draft.knobs, knob)?.type === 'gradient')
      setGradientKnob(knob, gradient)(draft);
    else setOption(address.system, address.node, address.option, gradient)(draft);
  });
}

export function resetEntry(address: OptionAddress): MenuEntry {
  const document = useDocumentStore();
  const title = 'Reset to default';
  return {
    title,
    disabled: optionAt(document.effect, address) === undefined,
    run: () => document.apply(title, setOption(address.system, address.node, address.option, undefined)),
  };
}

/** What can be done with a gradient, wherever it is shown. */
export function gradientMenu(address: OptionAddress): MenuEntry[] {
  const document = useDocumentStore();
  const { knobs = {} } = document.effect;
  const bound = boundKnob(optionAt(document.effect, address));
  const fitting = Object.entries(knobs)
    .filter(([name, { type }]) => name !== bound && type === 'gradient')
    .map(([name]) => ({
      title: name,
      run: () => document.apply('Bind to knob', bindGradient(address, name)),
    }));
  function promote(): void {
    const name = freeName(address.option, Object.keys(knobs));
    document.apply('Promote to knob', promoteGradient(address, name));
    useKnobPanelStore().show(name);
  }
  return [
    bound === undefined
      ? { title: 'Promote to knob', run: promote }
      : { title: 'Unbind from knob', run: () => document.apply('Unbind from knob', unbindGradient(address)) },
    { title: 'Bind to knob', entries: fitting },
    'separator',
    resetEntry(address),
  ];
}
