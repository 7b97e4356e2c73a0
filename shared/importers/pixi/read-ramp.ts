import { present } from '../../lookup';
import { quote } from '../../messages';
import type { Say } from '../remarks';
import type { Ease, Key, Ramp } from './config';
import type { Fields, Range } from './fields';

type ReadValue = (fields: Fields, name: string) => number[];

export const NUMBER: ReadValue = (fields, name) => [fields.number(name)];
export const COLOR: ReadValue = (fields, name) => fields.color(name);
const ONE: Range = [1, 1];

export const constantRamp = (value: readonly number[], factor = ONE): Ramp => ({
  keys: [[0, value]],
  factor,
});

const isSame = (a: Key, b: Key): boolean => a[1].every((part, index) => part === b[1][index]);

export function readEase(fields: Fields, say: Say): Ease | undefined {
  const given = fields.take('ease');
  if (given !== undefined && !Array.isArray(given)) {
    say(`${fields.pathOf('ease')} is ${quote(given)}, and not a list of segments, so it is left out.`);
    return undefined;
  }
  const ease = fields
    .objects('ease')
    .map((segment) => [segment.number('s'), segment.number('cp'), segment.number('e')] as const);
  return ease.length > 0 ? ease : undefined;
}

/** The value at a place. Before the first key Pixi goes on along the first line. */
export function valueAt(keys: readonly Key[], at: number): readonly number[] {
  const next = keys.findIndex(([time], index) => index > 0 && time >= at);
  const [left, right] = [keys[next - 1], keys[next]];
  if (!left || !right) return present(keys.at(-1), 'a key')[1];
  const share = right[0] > left[0] ? (at - left[0]) / (right[0] - left[0]) : 0;
  return left[1].map((part, index) => part + ((right[1][index] ?? 0) - part) * share);
}

/** Each value holds until the next key's time. */
const asSteps = (keys: readonly Key[]): Key[] =>
  keys.flatMap((key, index): Key[] => {
    const before = keys[index - 1];
    return before ? [[key[0], before[1]], key] : [[Math.min(key[0], 0), key[1]]];
  });

function fromBirthToDeath(keys: readonly Key[]): Ramp['keys'] {
  const atBirth = keys.findLast(([time]) => time === 0)?.[1] ?? valueAt(keys, 0);
  const between = keys.filter(([time]) => time > 0 && time < 1);
  return [[0, atBirth], ...between, [1, valueAt(keys, 1)]];
}

function readKeys(fields: Fields, readValue: ReadValue, say: Say): Ramp['keys'] {
  const isStepped = fields.flag('isStepped');
  if (!fields.has('list')) {
    const start = readValue(fields, 'start');
    return [
      [0, start],
      [1, fields.has('end') ? readValue(fields, 'end') : start],
    ];
  }
  const keys = fields.objects('list').map((key): Key => [key.number('time', 0), readValue(key, 'value')]);
  const [first, second] = keys;
  if (!first) throw fields.mistake('list', 'at least one key');
  if (second && second[0] >= 1) {
    if (isStepped && !isSame(first, second)) {
      say(`${fields.pathOf('isStepped')} is left out: Pixi, too, blends a list whose second key is at 1.`);
    }
    return [
      [0, first[1]],
      [1, second[1]],
    ];
  }
  const sorted = keys.toSorted((a, b) => a[0] - b[0]);
  if (sorted.some((key, index) => key !== keys[index])) {
    say(`The times of ${fields.pathOf('list')} did not rise, so its keys are put in order.`);
  }
  return fromBirthToDeath(isStepped ? asSteps(sorted) : sorted);
}

/** Reads `{ start, end }` or `{ list }`, to the keys that Pixi would follow. */
export function readRamp(fields: Fields, readValue: ReadValue, say: Say, factor = ONE): Ramp {
  const keys = readKeys(fields, readValue, say);
  const ease = readEase(fields, say);
  const [first, ...later] = keys;
  if (later.every((key) => isSame(key, first))) return constantRamp(first[1], factor);
  const isNeeded = (key: Key, index: number): boolean => {
    const [before, after] = [keys[index], later[index + 1]];
    return !before || !after || !isSame(before, key) || !isSame(key, after);
  };
  return { keys: [first, ...later.filter(isNeeded)], ease, factor };
}
