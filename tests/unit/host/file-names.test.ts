import { expect, test } from 'vitest';
import { diskKey, spellingsOf } from '#shared/file-names';
import { addEffects } from '#shared/pack/edits';

// Each pair is a canonical caseless match, as section 3.13 of the Unicode Standard defines it.
const ONE_FILE = [
  ['Spark', 'sPARK'],
  ['caf\u00e9', 'CAFE\u0301'],
  ['stra\u00dfe', 'STRASSE'],
  ['stra\u1e9ee', 'strasse'],
  ['\u03c6\u03c9\u03c2', '\u03c6\u03c9\u03c3'],
  ['\u1fb4', '\u03b1\u0345\u0301'],
];

test.each(ONE_FILE)(
  '%s and %s are one file: either finds the other, and a pack keeps them apart',
  (one, other) => {
    expect(diskKey(one)).toBe(diskKey(other));
    expect(spellingsOf(one, ['smoke', other])).toEqual([other]);
    expect(spellingsOf(one, [other, one])).toEqual([one]);
    const pack = { effects: [] };
    addEffects([`a/${one}.sparkloom`, `b/${other}.sparkloom`])(pack);
    expect(pack.effects.map(({ name }) => name)).toEqual([undefined, `${other}2`]);
  },
);

test('an accent makes another file', () => {
  expect(spellingsOf('cafe', ['caf\u00e9'])).toEqual([]);
});
