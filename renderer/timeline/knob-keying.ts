import { defineStore } from 'pinia';
import { computed } from 'vue';
import {
  keyIndexAt,
  removeKey,
  removeKeys,
  setKey,
  setKeyEase,
  setKnobValueAt,
  valueToKey,
} from '#shared/document/edits/keys';
import { LIMITS } from '#shared/document/limits';
import type { Effect } from '#shared/document/schema';
import { valueKnob } from '#shared/document/value-knob';
import type { Literal } from '#shared/document/values';
import { isKeyed, keysOfKnob } from '#shared/ramps/keyed';
import { useDocumentStore } from '../document/document-store';
import { usePreviewStore } from '../preview/preview-store';
import type { BeginChange } from '../ui/change';
import type { MenuEntry } from '../ui/menu';
import { useNotices } from '../ui/notices';
import { easeMenu } from './ease-menu';

/** Knobs as they are at the playhead, and the edits that key them there. */
export const useKnobKeying = defineStore('knob-keying', () => {
  const document = useDocumentStore();
  const preview = usePreviewStore();

  /** While it plays, the time follows the figures, which change seldom enough to be read. */
  const shownSec = computed(() => (preview.playing ? preview.figures.timeSec : preview.playheadSec));

  /** For display only: the effect with each keyed knob's value at the playhead. With no keys, the effect itself. */
  const effectNow = computed((): Effect => {
    const { effect } = document;
    const keyed = Object.entries(effect.knobs ?? {}).flatMap(([name, knob]) =>
      isKeyed(knob) ? [[name, { ...knob, value: valueToKey(effect, name, shownSec.value) }] as const] : [],
    );
    return keyed.length > 0
      ? { ...effect, knobs: { ...effect.knobs, ...Object.fromEntries(keyed) } }
      : effect;
  });

  const hasKeyAt = (name: string, timeSec = shownSec.value): boolean =>
    keyIndexAt(document.effect, name, timeSec) >= 0;

  /** Says so if there is no room for a key. */
  function warnIfFull(name: string, timeSec: number): void {
    if (keysOfKnob(valueKnob(document.effect.knobs, name)).length >= LIMITS.keys && !hasKeyAt(name, timeSec))
      useNotices().error(`${name} has ${LIMITS.keys} keys, the most that a knob can have. Delete one first.`);
  }

  /** The time at which a gesture on this knob acts. A keyed one pauses the preview, so that its key stays in sight. */
  function holdPlayheadFor(name: string): number {
    if (isKeyed(valueKnob(document.effect.knobs, name))) preview.playing = false;
    warnIfFull(name, preview.playheadSec);
    return preview.playheadSec;
  }

  const beginChange =
    (name: string, label = `Change ${name}`): BeginChange<Literal> =>
    () => {
      const timeSec = holdPlayheadFor(name);
      return document.changeWith(label, (value: Literal) => setKnobValueAt(name, value, timeSec))();
    };

  function addKey(name: string, timeSec = preview.playheadSec): void {
    preview.playing = false;
    warnIfFull(name, timeSec);
    document.apply(`Key ${name}`, setKey(name, timeSec));
  }

  const deleteKey = (name: string, timeSec = preview.playheadSec): void =>
    document.apply('Delete key', removeKey(name, timeSec));

  /** An entry for each knob that can have keys, which keys it at the playhead. */
  const keyableEntries = (): MenuEntry[] =>
    Object.entries(document.effect.knobs ?? {})
      .filter(([, { type }]) => type !== 'gradient')
      .map(([name]) => ({ title: name, run: () => addKey(name) }));

  function easeEntries(name: string, timeSec: number): MenuEntry[] {
    const key = valueKnob(document.effect.knobs, name)?.keys?.[keyIndexAt(document.effect, name, timeSec)];
    return easeMenu(key?.ease ?? 'linear', (ease) =>
      document.apply('Change ease', setKeyEase(name, timeSec, ease)),
    );
  }

  /** What can be done at this time of a knob's lane. */
  function menuAt(name: string, timeSec: number): MenuEntry[] {
    const eases = valueKnob(document.effect.knobs, name)?.type !== 'bool';
    const here: MenuEntry[] = hasKeyAt(name, timeSec)
      ? [
          ...(eases ? [{ title: 'Ease to the next key', entries: easeEntries(name, timeSec) }] : []),
          { title: 'Delete key', run: () => deleteKey(name, timeSec) },
        ]
      : [{ title: 'Add key here', run: () => addKey(name, timeSec) }];
    const deleteAll = (): void => document.apply('Delete all keys', removeKeys(name, preview.playheadSec));
    return [...here, 'separator', { title: 'Delete all keys', run: deleteAll }];
  }

  return {
    shownSec,
    effectNow,
    hasKeyAt,
    holdPlayheadFor,
    beginChange,
    addKey,
    deleteKey,
    keyableEntries,
    menuAt,
  };
});
