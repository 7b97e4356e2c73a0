import { computed, type ComputedRef, type ShallowRef, shallowRef, watch } from 'vue';
import { matchSystems } from '#shared/compiler/edit-cost';
import { useDocumentStore } from '../document/document-store';

type Ids = ShallowRef<ReadonlySet<string>>;

export interface SoloAndMute {
  readonly muted: Ids;
  readonly soloed: Ids;
  /** While any system is soloed, all that are not. Otherwise the muted ones. */
  readonly hiddenSystems: ComputedRef<string[]>;
  readonly toggleMute: (systemId: string) => void;
  readonly toggleSolo: (systemId: string) => void;
}

/** Which systems the preview draws. It is never saved, and no export sees it. */
export function useSoloAndMute(): SoloAndMute {
  const document = useDocumentStore();
  const muted: Ids = shallowRef(new Set());
  const soloed: Ids = shallowRef(new Set());
  const isHidden = (id: string): boolean =>
    soloed.value.size > 0 ? !soloed.value.has(id) : muted.value.has(id);
  const toggleIn = (ids: Ids) => (id: string) => {
    const next = new Set(ids.value);
    if (!next.delete(id)) next.add(id);
    ids.value = next;
  };

  document.onLoad(() => (muted.value = soloed.value = new Set()));
  document.keepPerTab(muted, soloed);

  // A renamed system keeps its marks, and a removed one loses them.
  watch(
    () => [document.effect.systems, document.loadCount] as const,
    ([systems, loadCount], [before, loadCountBefore]) => {
      if (loadCount !== loadCountBefore) return;
      const matches = matchSystems(before, systems);
      for (const ids of [muted, soloed]) {
        if (ids.value.size === 0) continue;
        const kept = systems.filter((_, index) => ids.value.has(before[matches[index] ?? -1]?.id ?? ''));
        ids.value = new Set(kept.map(({ id }) => id));
      }
    },
  );

  return {
    muted,
    soloed,
    hiddenSystems: computed(() => document.effect.systems.map(({ id }) => id).filter(isHidden)),
    toggleMute: toggleIn(muted),
    toggleSolo: toggleIn(soloed),
  };
}
