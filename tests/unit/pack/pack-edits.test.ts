import { describe, expect, test } from 'vitest';
import { writeDocument } from '#shared/document/write';
import {
  addEffects,
  duplicateEntry,
  moveEntry,
  removeEntry,
  setKnob,
  setSetting,
  setVariants,
} from '#shared/pack/edits';
import { newPack, readPack } from '#shared/pack/pack';
import { listClips } from '#shared/pack/variants';
import { edited } from '../support/editing';

const packOf = (effects, more = {}) => ({ sparkpack: 1, effects, ...more });

describe('editing a pack', () => {
  test('an effect whose name is taken in any letter case gets another', () => {
    const added = edited(packOf([]), addEffects(['a/fire.sparkloom', 'b/Fire.sparkloom']));
    const pack = edited(added, duplicateEntry(0, added.effects[0]));
    expect(listClips(pack).map(({ name }) => name)).toEqual(['fire', 'fire3', 'Fire2']);
  });

  test('what is reset leaves nothing in the file', () => {
    const start = packOf([{ file: 'a' }]);
    const set = edited(
      start,
      setSetting('defaults', 'fps', 12),
      setKnob(0, 'heat', 2),
      setVariants(0, 'seeds', [1]),
    );
    expect(set).toEqual(
      packOf([{ file: 'a', knobs: { heat: 2 }, variants: { seeds: [1] } }], { defaults: { fps: 12 } }),
    );
    const resets = [
      setSetting('defaults', 'fps', undefined),
      setKnob(0, 'heat', undefined),
      setVariants(0, 'seeds', undefined),
    ];
    expect(edited(set, ...resets)).toStrictEqual(start);
  });

  test('removing the last inherited row does not bring it back', () => {
    const pack = packOf([{ file: 'a' }, { file: 'b' }], { defaults: { variants: { rows: { ice: {} } } } });
    expect(listClips(edited(pack, setVariants(0, 'rows', {}))).map(({ name }) => name)).toEqual([
      'a',
      'b_ice',
    ]);
  });
});

describe('saving a pack', () => {
  test('a comment stays with its effect when others move or go', () => {
    const textOf = (...names: string[]) =>
      `{ "sparkpack": 1, "effects": [\n${names.map((name) => `  { "file": "${name}" }, // For ${name}.\n`).join('')}] }`;
    const text = textOf('a', 'b', 'c');
    expect(writeDocument(edited(readPack(text), removeEntry(0), moveEntry(1, 0)), text)).toBe(
      textOf('c', 'b'),
    );
  });

  test('a new one has a line for each effect and each row', () => {
    const edits = [
      addEffects(['a', 'b']),
      setVariants(1, 'rows', { ice: { heat: 0 } }),
      setSetting('defaults', 'fps', 12),
    ];
    expect(writeDocument(edited(newPack(), ...edits))).toBe(`{
  "sparkpack": 1,
  "defaults": { "fps": 12 },
  "effects": [
    { "file": "a" },
    {
      "file": "b",
      "variants": {
        "rows": {
          "ice": { "heat": 0 }
        }
      }
    }
  ]
}
`);
  });
});
