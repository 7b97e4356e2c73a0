import { defineStore } from 'pinia';
import { computed } from 'vue';
import type { Diagnostic } from '#shared/compiler/diagnostic';
import { useDocumentStore } from '../document/document-store';
import { useFilesStore } from '../files/files-store';

/** All that is wrong with the open effect and its images, the worst first. */
export const useProblemsStore = defineStore('problems', () => {
  const document = useDocumentStore();
  const files = useFilesStore();
  const all = computed((): Diagnostic[] => [
    ...document.diagnostics.filter(({ severity }) => severity === 'error'),
    ...files.imageProblems,
    ...document.diagnostics.filter(({ severity }) => severity === 'warning'),
  ]);
  return { all };
});
