import { describe, expect, test } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { editCost } from '#shared/compiler/edit-cost';
import { copyNodes, readClipping, writeClipping } from '#shared/document/clipping';
import { removeNodes } from '#shared/document/edits/graph';
import { groupNodes } from '#shared/document/edits/group';
import { addNote, placeNotes, setNoteText } from '#shared/document/edits/notes';
import { pasteNodes } from '#shared/document/edits/paste';
import { ungroupNode } from '#shared/document/edits/ungroup';
import { onlyMoved } from '#shared/document/only-moved';
import { readEffect } from '#shared/document/read';
import { writeEffect } from '#shared/document/write';
import { effectOf, force, programOf, system } from '../../support/effects';
import { edited } from '../support/editing';

const notesOf = (effect) => effect.systems[0].notes;
const NOTES = {
  why: { text: 'Pulls <b>down</b>', near: 'pull' },
  forces: { frame: 'Forces', color: 'blue', around: ['pull', 'pullSum'] },
};
const PLAIN = effectOf(system(force('pull', 'field.gravity')));
const NOTED = effectOf(system(force('pull', 'field.gravity'), { notes: NOTES }));

describe('in the file', () => {
  test('they cost nothing', () => {
    expect(editCost(programOf(PLAIN), programOf(NOTED))).toBe('none');
    expect(onlyMoved(NOTED, edited(NOTED, setNoteText('main', 'why', 'Other')))).toBe(true);
  });

  test('each is one line, ahead of the nodes', () => {
    const text = writeEffect(edited(PLAIN, addNote('main', 'why', NOTES.why)), writeEffect(PLAIN));
    expect(text).toMatch(
      /"notes": \{\n +"why": \{ "text": "Pulls <b>down<\/b>", "near": "pull" \}\n +\},\n +"nodes"/,
    );
  });

  test('one that is neither a comment nor a frame is refused, and a wrong name is a warning', () => {
    const withNote = (note) => effectOf(system({}, { notes: { n: note } }));
    expect(() => readEffect(JSON.stringify(withNote({ at: [0, 0] })))).toThrow(/notes\.n.*either the "text"/);
    expect(compileEffect(withNote({ text: '', near: 'lif' })).diagnostics).toMatchObject([
      { severity: 'warning', message: expect.stringContaining('Did you mean "life"?') },
    ]);
  });

  test('they follow the nodes that they name', () => {
    expect(notesOf(edited(NOTED, removeNodes('main', ['pull'])))).toEqual({
      why: { text: NOTES.why.text },
      forces: { ...NOTES.forces, around: ['pullSum'] },
    });
    const clipping = readClipping(writeClipping(copyNodes(NOTED, 'main', ['pull'], ['why', 'forces'])));
    expect(notesOf(edited(NOTED, pasteNodes('main', clipping, [0, 0])))).toMatchObject({
      why2: { near: 'pull2' },
      forces2: { around: ['pull2'] },
    });
    const grouped = edited(NOTED, groupNodes('main', { nodes: ['pull'], notes: ['why'] }, 'Pull', 'use'));
    expect(grouped.subgraphs.Pull.notes).toEqual({ why: NOTES.why });
    expect(notesOf(grouped)).toEqual({ forces: { ...NOTES.forces, around: ['use', 'pullSum'] } });
    expect(notesOf(edited(grouped, ungroupNode('main', 'use')))).toEqual(NOTES);
  });

  test('a frame that is given a place drops its list', () => {
    const placed = edited(NOTED, placeNotes('main', { forces: { at: [1.2, 2], size: [300, 200] } }));
    expect(notesOf(placed).forces).toEqual({ frame: 'Forces', color: 'blue', at: [1, 2], size: [300, 200] });
  });
});
