<script setup lang="ts">
import { onScopeDispose } from 'vue';
import { useAtlasFilesStore } from '../atlas/atlas-files-store';
import { usePackFilesStore } from '../pack/pack-files-store';
import { useFileDialogStore } from './file-dialog-store';
import { useFilesStore } from './files-store';
import PathDialog from './PathDialog.vue';
import UnsavedDialog from './UnsavedDialog.vue';

const dialogs = useFileDialogStore();
const documents = [useFilesStore(), useAtlasFilesStore(), usePackFilesStore()];

/** A browser then asks by itself, and the desktop shell with a native dialog. */
function objectToUnload(event: BeforeUnloadEvent): void {
  if (documents.some(({ dirty }) => dirty)) event.preventDefault();
}

window.addEventListener('beforeunload', objectToUnload);
onScopeDispose(() => window.removeEventListener('beforeunload', objectToUnload));
</script>

<template>
  <UnsavedDialog v-if="dialogs.unsavedQuestion" :question="dialogs.unsavedQuestion" />
  <PathDialog v-if="dialogs.pathQuestion" :question="dialogs.pathQuestion" />
</template>
