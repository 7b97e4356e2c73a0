import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { createPinia, setActivePinia } from 'pinia';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { compileEffect } from '#shared/compiler/compile';
import { saveTab } from '../../../renderer/files/saving';
import { DocumentTab } from '../../../renderer/tabs/document-tab';
import { ATLAS_DRAWS } from '../../support/edit-draws/atlas';
import { Draw } from '../../support/edit-draws/draw';
import { EFFECT_DRAWS } from '../../support/edit-draws/effect';
import { drawnEdit, editsOf } from '../../support/edit-draws/edits';
import { ATLAS_TEXT, EFFECT_TEXT, FORMATTINGS, PACK_TEXT } from '../../support/edit-draws/files';
import { PACK_DRAWS } from '../../support/edit-draws/pack';
import { SEED } from '../../support/seed';

const disk = vi.hoisted(() => ({ text: '' }));
vi.mock('../../../renderer/host/host', () => ({
  isHostConnected: { value: true },
  host: {
    inspectFile: async () => ({ is: 'same' }),
    async saveDocument(_, text) {
      disk.text = text;
      return { path: 'file', name: 'file' };
    },
  },
}));

/** A document in its tab, beside the text that each state of its history should have. */
class Run {
  constructor(kind, text) {
    this.open(kind, text);
  }

  open(kind, text) {
    this.tab = new DocumentTab({ id: 1, kind, text });
    this.texts = [text];
    this.at = 0;
    disk.text = text;
  }

  /** Tells whether the document changed. */
  edit(edits, isCancelled) {
    const { history, format, kind } = this.tab;
    const before = history.current;
    const gesture = history.begin('Edit');
    for (const edit of edits) gesture.apply(edit(history.current));
    if (isCancelled) gesture.revert();
    else gesture.commit();
    if (history.current === before) return false;

    const { text } = this.tab;
    // `toStrictEqual` would take a knob that is called "constructor" for a class.
    deepStrictEqual(format.read(text), history.current);
    // The window compiles after every edit: a mistake must come back as a diagnostic, and never throw.
    if (kind === 'effect') compileEffect(history.current);
    this.texts.splice(++this.at, Infinity, text);
    return true;
  }

  undo() {
    this.tab.history.undo();
    this.at = Math.max(this.at - 1, 0);
  }

  redo() {
    this.tab.history.redo();
    this.at = Math.min(this.at + 1, this.texts.length - 1);
  }

  async save() {
    expect(await saveTab(this.tab)).toBe(true);
    expect(disk.text).toBe(this.texts[this.at]);
    expect(this.tab.dirty.value).toBe(false);
  }

  /** What follows is then written into text that the studio has written into before. */
  async reopen() {
    await this.save();
    this.travel();
    this.open(this.tab.kind, disk.text);
  }

  check() {
    expect(this.tab.text).toBe(this.texts[this.at]);
  }

  /** Undoes every step and redoes every step. */
  travel() {
    const { history } = this.tab;
    while (history.undoLabel) {
      this.undo();
      this.check();
    }
    expect(this.tab.text).toBe(this.texts[0]);
    while (history.redoLabel) {
      this.redo();
      this.check();
    }
    expect(this.at).toBe(this.texts.length - 1);
  }
}

beforeEach(() => void setActivePinia(createPinia()));

describe.each([
  { kind: 'effect', text: EFFECT_TEXT, draws: EFFECT_DRAWS, numRuns: 120 },
  { kind: 'atlas', text: ATLAS_TEXT, draws: ATLAS_DRAWS, numRuns: 60 },
  { kind: 'pack', text: PACK_TEXT, draws: PACK_DRAWS, numRuns: 60 },
])('the edits of a file of the kind $kind', ({ kind, text, draws, numRuns }) => {
  const edits = editsOf(kind);
  const names = Object.keys(draws).sort();

  test('each have a draw in tests/support/edit-draws', () => {
    expect(names).toEqual(Object.keys(edits).sort());
  });

  test('in any run are written as they are, undo to the same bytes and redo to the same bytes', async () => {
    const numbers = fc.noBias(fc.array(fc.nat(9999), { minLength: 23, maxLength: 23 }));
    const name = fc.noBias(fc.constantFrom(...names));
    const command = fc.oneof(
      { weight: 14, arbitrary: fc.record({ names: fc.tuple(name), numbers }) },
      {
        weight: 2,
        arbitrary: fc.record({ names: fc.tuple(name, name), numbers, isCancelled: fc.boolean() }),
      },
      { weight: 4, arbitrary: fc.constantFrom('undo', 'undo', 'redo', 'save', 'save', 'reopen') },
    );
    const formatting = fc.constantFrom(...Object.keys(FORMATTINGS));
    const commands = fc.array(command, { maxLength: 40, size: 'max' });
    const idle = new Set(names);

    await fc.assert(
      fc.asyncProperty(formatting, numbers, commands, async (formatting, gaps, commands) => {
        const run = new Run(kind, FORMATTINGS[formatting](text, new Draw(gaps)));
        for (const command of commands) {
          if (typeof command === 'string') {
            await run[command]();
          } else {
            const draw = new Draw(command.numbers);
            const steps = command.names.map((name) => drawnEdit(kind, edits[name], draws[name], draw));
            if (run.edit(steps, command.isCancelled) && steps.length === 1) idle.delete(command.names[0]);
          }
          run.check();
        }
        run.travel();
      }),
      { seed: SEED, numRuns },
    );
    expect([...idle], 'edits that never changed the document').toEqual([]);
  });
});
