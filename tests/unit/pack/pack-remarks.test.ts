import { expect, test } from 'vitest';
import { groupNotes, groupRemarks } from '#shared/pack/remarks';

const clip = (name, ...notes) => ({ name, file: `${name[0]}.sparkloom`, status: 'baked', notes });

test('a note is said once for the pack, with the worst of its figures', () => {
  const results = [
    clip('a1', 'Too bright.', 'Off by up to 9.5 levels.'),
    clip('a2', 'Too bright.', 'Its rate went to 4.'),
    clip('b', 'Too bright.', 'Off by up to 12 levels.', 'Its rate went to 5.'),
  ];
  expect(groupNotes(results)).toEqual([
    { subject: 'Every clip', text: 'Too bright.' },
    { subject: 'a.sparkloom (a1), b.sparkloom', text: 'Off by up to 12 levels.' },
    { subject: 'a.sparkloom (a2)', text: 'Its rate went to 4.' },
    { subject: 'b.sparkloom', text: 'Its rate went to 5.' },
  ]);
});

test('a note names a few of its effects, and an error every one', () => {
  const results = [...[...'abcde'].map((name) => clip(name, 'Gone.')), clip('f')];
  expect(groupNotes(results)).toEqual([
    { subject: 'a.sparkloom, b.sparkloom, c.sparkloom and 2 more', text: 'Gone.' },
  ]);
  expect(groupRemarks(results, ({ notes }) => notes)).toHaveLength(5);
});
