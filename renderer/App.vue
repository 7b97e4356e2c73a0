<script setup lang="ts">
import { onMounted } from 'vue';
import { useAtlasFileCommands } from './atlas/atlas-file-commands';
import { useAtlasFilesStore } from './atlas/atlas-files-store';
import AtlasWorkspace from './atlas/AtlasWorkspace.vue';
import CommandGuides from './commands/CommandGuides.vue';
import { useKeyMap } from './commands/key-map';
import ExportDialog from './export/ExportDialog.vue';
import FileDialogs from './files/FileDialogs.vue';
import { useFilesStore } from './files/files-store';
import { useDocumentCommands } from './frame/document-commands';
import EffectWorkspace from './frame/EffectWorkspace.vue';
import { usePanelFocusCommands } from './frame/panel-focus';
import { usePreferenceCommands } from './frame/remembered-preferences';
import StatusBar from './frame/StatusBar.vue';
import TopBar from './frame/TopBar.vue';
import { useWorkspaceStore } from './frame/workspace-store';
import WorkspaceView from './frame/WorkspaceView.vue';
import ExportBar from './pack/ExportBar.vue';
import { usePackFileCommands } from './pack/pack-file-commands';
import { usePackFilesStore } from './pack/pack-files-store';
import PackWorkspace from './pack/PackWorkspace.vue';
import NoticeList from './ui/NoticeList.vue';

const files = useFilesStore();
const projects = [
  ['Atlas', useAtlasFilesStore()],
  ['Pack', usePackFilesStore()],
] as const;
const workspace = useWorkspaceStore();
useDocumentCommands();
useAtlasFileCommands();
usePackFileCommands();
usePreferenceCommands();
usePanelFocusCommands();
useKeyMap();
onMounted(() => files.start());
for (const [name, project] of projects) {
  onMounted(async () => {
    await project.start();
    if (project.id !== undefined) workspace.shown = name;
  });
}
</script>

<template>
  <CommandGuides />
  <div class="window">
    <TopBar />
    <main>
      <WorkspaceView name="Effect"><EffectWorkspace /></WorkspaceView>
      <WorkspaceView v-if="workspace.shown === 'Atlas'" name="Atlas"><AtlasWorkspace /></WorkspaceView>
      <WorkspaceView v-if="workspace.shown === 'Pack'" name="Pack"><PackWorkspace /></WorkspaceView>
    </main>
    <ExportBar />
    <StatusBar v-if="workspace.shown === 'Effect'" />
  </div>
  <FileDialogs />
  <ExportDialog />
  <NoticeList />
</template>

<style scoped>
.window {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}
main {
  position: relative;
}
</style>
