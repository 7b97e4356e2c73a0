import { toHex } from '../../ui/color';
import { formatNumber } from '../../ui/numbers';
import type { Field } from './scene';

/** A field's value in words, without its unit. */
export function fieldText(field: Field): string {
  switch (field.kind) {
    case 'number':
      return formatNumber(field.value);
    case 'color':
      return toHex(field.rgba);
    case 'toggle':
      return field.on ? 'on' : 'off';
    case 'knob':
      return field.knob;
    case 'option':
      return field.value;
    case 'curve':
      return field.keys.map(({ at, value }) => `${formatNumber(value)} at ${formatNumber(at)}`).join(', ');
    case 'gradient':
      return (
        field.knob ?? field.stops.map(({ at, color }) => `${toHex(color)} at ${formatNumber(at)}`).join(', ')
      );
    case 'summary':
    case 'raw':
      return field.text;
  }
}
