import { LIMITS } from '../document/limits';
import type { ValueKnob } from '../document/schema';
import { literalFits, TYPE_SPELLING } from '../document/values';
import { quote, suggest } from '../messages';
import { EASES } from '../ramps/ease-functions';
import type { Reporter } from './diagnostic';

/** `hold` keeps a key's value until the next key. */
export const KEY_EASES = ['hold', ...EASES.keys()];

/** `subject` names the knob. */
export function checkKeys(subject: string, { type, keys = [] }: ValueKnob, report: Reporter): void {
  if (keys.length > LIMITS.keys) {
    report.error('limit', `${subject} has more than the limit of ${LIMITS.keys} keys. Remove some.`);
    return;
  }
  keys.forEach(({ time, value, ease }, index) => {
    const cause = `${subject} has a key at ${time} s`;
    if (time < 0 || time > LIMITS.keySec) {
      report.error('out-of-range', `${cause}. Use a time from 0 to ${LIMITS.keySec} s.`);
    } else if (time <= (keys[index - 1]?.time ?? -1)) {
      report.error('key-order', `${cause} that is no later than the one before. List keys by rising time.`);
    }
    if (!literalFits(value, type)) {
      report.error('wrong-type', `${cause} whose value is ${quote(value)}. Write ${TYPE_SPELLING[type]}.`);
    }
    if (ease !== undefined && !KEY_EASES.includes(ease)) {
      report.error(
        'unknown-ease',
        `${cause} with the unknown ease ${quote(ease)}. ${suggest(ease, KEY_EASES)}`,
      );
    }
  });
}
