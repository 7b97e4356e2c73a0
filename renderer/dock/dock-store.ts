import { defineStore } from 'pinia';
import { type InjectionKey, nextTick, shallowReactive, shallowRef } from 'vue';
import { useWorkspaceStore } from '../frame/workspace-store';
import type { Dock } from './dock';

/** The id of the panel that a component lies in. */
export const ENCLOSING_PANEL: InjectionKey<string> = Symbol('panel');

/** Which panels of the Effect workspace are in view, by the ids in `PANELS`. */
export const useDockStore = defineStore('dock', () => {
  const workspace = useWorkspaceStore();
  const dock = shallowRef<Dock>();
  const state = shallowRef<Pick<Dock, 'shownIds' | 'activeId' | 'isMaximised'>>({
    shownIds: [],
    activeId: undefined,
    isMaximised: false,
  });
  /** The element that dockview keeps for each open panel. */
  const slots = shallowReactive(new Map<string, HTMLElement>());

  function refresh(): void {
    if (!dock.value) return;
    const { shownIds, activeId, isMaximised } = dock.value;
    state.value = { shownIds, activeId, isMaximised };
  }

  const isShown = (id: string): boolean => workspace.shown === 'Effect' && state.value.shownIds.includes(id);

  /** Opens the panel or brings it to the front, and resolves once it is drawn at its size. */
  async function show(id: string): Promise<void> {
    const wasShown = isShown(id);
    dock.value?.show(id);
    refresh();
    await nextTick();
    // Resize observers run after a frame's callbacks, so only the second frame knows the size.
    for (let frame = 0; !wasShown && frame < 2; frame++) await new Promise(requestAnimationFrame);
  }

  function toggle(id: string): void {
    if (isShown(id)) dock.value?.close(id);
    else void show(id);
  }

  return { dock, state, slots, refresh, isShown, show, toggle };
});
