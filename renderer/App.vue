<script setup lang="ts">
import { onMounted } from 'vue';
import { useAtlasFileCommands } from './atlas/atlas-file-commands';
import AtlasWorkspace from './atlas/AtlasWorkspace.vue';
import { useKeyMap } from './commands/key-map';
import ExportDialog from './export/ExportDialog.vue';
import FileDialogs from './files/FileDialogs.vue';
import { useFilesStore } from './files/files-store';
import { useDocumentCommands } from './frame/document-commands';
import EffectWorkspace from './frame/EffectWorkspace.vue';
import { useRememberedPreferences } from './frame/remembered-preferences';
import StatusBar from './frame/StatusBar.vue';
import TopBar from './frame/TopBar.vue';
import { useWorkspaceStore } from './frame/workspace-store';
import WorkspaceView from './frame/WorkspaceView.vue';
import NoticeList from './ui/NoticeList.vue';

const files = useFilesStore();
const workspace = useWorkspaceStore();
useDocumentCommands();
useAtlasFileCommands();
useRememberedPreferences();
useKeyMap();
onMounted(() => files.start());
</script>

<template>
  <div class="window">
    <TopBar />
    <main>
      <WorkspaceView name="Effect"><EffectWorkspace /></WorkspaceView>
      <WorkspaceView v-if="workspace.shown === 'Atlas'" name="Atlas"><AtlasWorkspace /></WorkspaceView>
    </main>
    <StatusBar v-if="workspace.shown === 'Effect'" />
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
main {
  position: relative;
}
</style>
