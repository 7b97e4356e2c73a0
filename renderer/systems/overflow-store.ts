import { defineStore } from 'pinia';
import { shallowRef, watch } from 'vue';
import type { Fix } from '#shared/compiler/diagnostic';
import type { System } from '#shared/document/schema';
import { DEFAULT_CAPACITY } from '#shared/document/settings';
import { own } from '#shared/lookup';
import { useDocumentStore } from '../document/document-store';
import { usePreviewStore } from '../preview/preview-store';
import { DropCounter, overflowFix } from './overflow';

/** Which systems drop births in the preview without meaning to, and how to stop that. */
export const useOverflowStore = defineStore('overflow', () => {
  const document = useDocumentStore();
  const preview = usePreviewStore();
  const counters = new Map<string, DropCounter>();
  const dropped = shallowRef<ReadonlyMap<string, number>>(new Map());

  function recount(): void {
    const counts = document.effect.systems.map(({ id, capacity = DEFAULT_CAPACITY }) => {
      const counter = counters.get(id) ?? new DropCounter();
      counters.set(id, counter);
      const latest = own(preview.figures.counts, id) ?? { alive: 0, overflowCount: 0 };
      return [id, counter.count(capacity, latest)] as const;
    });
    dropped.value = new Map(counts);
  }

  document.onLoad(() => counters.clear());
  watch(() => [preview.figures.counts, document.effect.systems], recount, { immediate: true });

  const droppedBy = ({ id, capped }: System): number => (capped ? 0 : (dropped.value.get(id) ?? 0));
  const fixFor = (system: System): Fix | undefined =>
    overflowFix(document.effect, system, document.diagnostics, droppedBy(system));
  return { droppedBy, fixFor };
});
