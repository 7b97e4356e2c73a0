import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import { namesOf } from '#shared/atlas/project/edits';
import { useAtlasStore } from './atlas-store';

type Modifiers = Pick<MouseEvent, 'shiftKey' | 'ctrlKey' | 'metaKey'>;

/** Which frames and which animation the panels act on. It is no part of the file, or of undo. */
export const useAtlasSelection = defineStore('atlas-selection', () => {
  const atlas = useAtlasStore();
  const chosen = shallowRef<ReadonlySet<string>>(new Set());
  /** The frame last clicked, from which Shift extends. */
  const anchor = ref<string>();
  const animationName = ref<string>();

  /** In the atlas's order. */
  const names = computed(() => namesOf(atlas.frames).filter((name) => chosen.value.has(name)));
  /** The one that is shown large. */
  const lead = computed(() => {
    const name = names.value.find((each) => each === anchor.value) ?? names.value[0];
    return atlas.frames.find((frame) => frame.name === name);
  });
  const animation = computed(
    () => atlas.animations.find(({ name }) => name === animationName.value) ?? atlas.animations[0],
  );

  function select(selected: readonly string[]): void {
    chosen.value = new Set(selected);
    anchor.value = selected[0];
  }

  function click(name: string, { shiftKey, ctrlKey, metaKey }: Modifiers): void {
    if (shiftKey && lead.value) {
      const all = namesOf(atlas.frames);
      const ends = [all.indexOf(lead.value.name), all.indexOf(name)];
      chosen.value = new Set(all.slice(Math.min(...ends), Math.max(...ends) + 1));
    } else if (ctrlKey || metaKey) {
      const others = names.value.filter((other) => other !== name);
      select(chosen.value.has(name) ? others : [name, ...others]);
    } else {
      select([name]);
    }
  }

  atlas.onLoad(() => select([]));
  atlas.keepPerTab(chosen, anchor, animationName);

  return { chosen, names, lead, animationName, animation, select, click };
});
