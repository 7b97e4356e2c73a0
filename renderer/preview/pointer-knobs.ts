import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import type { Vec2 } from '#shared/document/values';
import type { HeldKnobs } from '#shared/engine/live-knobs';
import { useDocumentStore } from '../document/document-store';
import { movedTo, type PointerMotion } from './pointer-motion';
import { followingRenames } from '../knobs/knob-rules';

export type PointerQuantity = 'position' | 'velocity';

/** With no move for this long, it has stopped. */
const STILL_AFTER_MS = 100;

/** Lets vec2 knobs follow the pointer over the preview. It is no edit: the file and its exports never see it. */
export const usePointerKnobs = defineStore('pointer knobs', () => {
  const document = useDocumentStore();
  const chosen = shallowRef<Readonly<Record<string, PointerQuantity>>>({});
  /** In the world. Undefined until the pointer first comes. */
  const motion = shallowRef<PointerMotion>();
  let stopping: ReturnType<typeof setTimeout> | undefined;

  const bindable = computed(() =>
    Object.entries(document.effect.knobs ?? {}).flatMap(([name, { type }]) =>
      type === 'vec2' ? [name] : [],
    ),
  );
  const bindings = computed(() =>
    Object.fromEntries(Object.entries(chosen.value).filter(([name]) => bindable.value.includes(name))),
  );
  const isFollowed = computed(() => Object.keys(bindings.value).length > 0);
  const held = computed((): HeldKnobs => {
    const now = motion.value;
    return now
      ? Object.fromEntries(Object.entries(bindings.value).map(([name, what]) => [name, now[what]]))
      : {};
  });

  function bind(name: string, quantity: PointerQuantity | undefined): void {
    const others = Object.entries(bindings.value).filter(([other]) => other !== name);
    chosen.value = Object.fromEntries(quantity ? [...others, [name, quantity]] : others);
  }

  function follow(position: Vec2, atMs: number): void {
    motion.value = movedTo(motion.value, position, atMs);
    clearTimeout(stopping);
    stopping = setTimeout(() => (motion.value = { position, velocity: [0, 0], atMs }), STILL_AFTER_MS);
  }

  document.onLoad(() => (chosen.value = {}));
  watch(
    () => document.effect.knobs,
    (after, before) => (chosen.value = followingRenames(chosen.value, before, after)),
  );
  document.keepPerTab(chosen);

  return { bindable, bindings, isFollowed, held, bind, follow };
});
