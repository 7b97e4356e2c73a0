import { inputAt, nameAt, type ValueAddress } from '#shared/document/address';
import { setValue } from '#shared/document/edits/values';
import { isKnobRef } from '#shared/document/schema';
import type { Literal } from '#shared/document/values';
import { own } from '#shared/lookup';
import { useKnobKeying } from '../timeline/knob-keying';
import type { BeginChange } from '../ui/change';
import { useDocumentStore } from './document-store';

/** Changes the value in force at an address: the knob's where one is bound, so that the binding holds. */
export function beginValueChange(address: ValueAddress): BeginChange<Literal> {
  return () => {
    const document = useDocumentStore();
    const label = `Change ${nameAt(address)}`;
    const input = inputAt(document.effect, address);
    if (input !== undefined && isKnobRef(input) && own(document.effect.knobs, input.knob))
      return useKnobKeying().beginChange(input.knob, label)();
    return document.changeWith(label, (value: Literal) => setValue(address, value))();
  };
}
