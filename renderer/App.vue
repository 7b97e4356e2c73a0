<script setup lang="ts">
import { onMounted } from 'vue';
import { useKeyMap } from './commands/key-map';
import ExportDialog from './export/ExportDialog.vue';
import FileDialogs from './files/FileDialogs.vue';
import { useFilesStore } from './files/files-store';
import { useDocumentCommands } from './frame/document-commands';
import EffectWorkspace from './frame/EffectWorkspace.vue';
import { useRememberedPreferences } from './frame/remembered-preferences';
import StatusBar from './frame/StatusBar.vue';
import TopBar from './frame/TopBar.vue';
import NoticeList from './ui/NoticeList.vue';

const files = useFilesStore();
useDocumentCommands();
useRememberedPreferences();
useKeyMap();
onMounted(() => files.start());
</script>

<template>
  <div class="window">
    <TopBar />
    <main><EffectWorkspace /></main>
    <StatusBar />
  </div>
  <FileDialogs />
  <ExportDialog />
  <NoticeList />
</template>

<style scoped>
.window {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  height: 100%;
}
</style>
