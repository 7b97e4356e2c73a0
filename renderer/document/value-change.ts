import { inputAt, nameAt, type ValueAddress } from '#shared/document/address';
import { updateKnob } from '#shared/document/edits/knobs';
import { setValue } from '#shared/document/edits/values';
import { isKnobRef } from '#shared/document/schema';
import type { Literal } from '#shared/document/values';
import { own } from '#shared/lookup';
import type { BeginChange } from '../ui/change';
import { useDocumentStore } from './document-store';

/** Changes the value in force at an address: the knob's where one is bound, so that the binding holds. */
export function beginValueChange(address: ValueAddress): BeginChange<Literal> {
  return useDocumentStore().changeWith(`Change ${nameAt(address)}`, (value: Literal) => (draft) => {
    const input = inputAt(draft, address);
    if (input !== undefined && isKnobRef(input) && own(draft.knobs, input.knob))
      updateKnob(input.knob, { value })(draft);
    else setValue(address, value)(draft);
  });
}
