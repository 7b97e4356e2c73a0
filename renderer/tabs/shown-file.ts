import { computed, type ComputedRef } from 'vue';
import type { DocumentId, DocumentKind } from '#shared/document/opened-file';
import { saveTab, saveTabAs } from '../files/saving';
import type { DocumentTab } from './document-tab';
import { useTabsStore } from './tabs-store';

export interface ShownFile {
  readonly tab: ComputedRef<DocumentTab | undefined>;
  readonly id: ComputedRef<DocumentId | undefined>;
  readonly path: ComputedRef<string | undefined>;
  readonly fileName: ComputedRef<string>;
  /** Without its extension. */
  readonly baseName: ComputedRef<string>;
  create(): Promise<unknown>;
  /** Each tells whether the document was saved. */
  save(): Promise<boolean>;
  saveAs(): Promise<boolean>;
}

/** The tab that one workspace shows, and its file. */
export function useShownFile(kind: DocumentKind): ShownFile {
  const tabs = useTabsStore();
  const tab = computed(() => tabs.shown[kind]);
  return {
    tab,
    id: computed(() => tab.value?.id),
    path: computed(() => tab.value?.file.value?.path),
    fileName: computed(() => tab.value?.name.value ?? ''),
    baseName: computed(() => tab.value?.stem.value ?? 'Untitled'),
    create: () => tabs.create(kind),
    save: async () => tab.value !== undefined && saveTab(tab.value),
    saveAs: async () => tab.value !== undefined && saveTabAs(tab.value),
  };
}
