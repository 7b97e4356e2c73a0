<script setup lang="ts">
import { defineAsyncComponent, onMounted } from 'vue';
import { useAtlasFileCommands } from './atlas/atlas-file-commands';
import CommandGuides from './commands/CommandGuides.vue';
import { useKeyMap } from './commands/key-map';
import { useExportStore } from './export/export-store';
import DropZone from './files/DropZone.vue';
import FileDialogs from './files/FileDialogs.vue';
import { openHandedFiles } from './files/handed-files';
import { useDocumentCommands } from './frame/document-commands';
import EffectWorkspace from './frame/EffectWorkspace.vue';
import { usePanelFocusCommands } from './frame/panel-focus';
import { usePreferenceCommands } from './frame/remembered-preferences';
import StatusBar from './frame/StatusBar.vue';
import TopBar from './frame/TopBar.vue';
import { useWorkspaceStore } from './frame/workspace-store';
import WorkspaceView from './frame/WorkspaceView.vue';
import { useGalleryStore } from './gallery/gallery-store';
import ImportReport from './import/ImportReport.vue';
import ExportBar from './pack/ExportBar.vue';
import { usePackFileCommands } from './pack/pack-file-commands';
import { useStageFileCommands } from './stage/studio/stage-file-commands';
import { useTabCommands } from './tabs/tab-commands';
import { useTabsStore } from './tabs/tabs-store';
import NoticeList from './ui/NoticeList.vue';

const AtlasWorkspace = defineAsyncComponent(() => import('./atlas/AtlasWorkspace.vue'));
const PackWorkspace = defineAsyncComponent(() => import('./pack/PackWorkspace.vue'));
const StageWorkspace = defineAsyncComponent(() => import('./stage/studio/StageWorkspace.vue'));
const StartScreen = defineAsyncComponent(() => import('./gallery/StartScreen.vue'));
const ExportDialog = defineAsyncComponent(() => import('./export/ExportDialog.vue'));

const exporting = useExportStore();
const gallery = useGalleryStore();
const tabs = useTabsStore();
const workspace = useWorkspaceStore();
useDocumentCommands();
useAtlasFileCommands();
usePackFileCommands();
useStageFileCommands();
useTabCommands();
usePreferenceCommands();
usePanelFocusCommands();
useKeyMap();
onMounted(async () => {
  if ((await tabs.start()) === 'afresh') gallery.isOpen = true;
  openHandedFiles();
});
</script>

<template>
  <CommandGuides />
  <div class="window">
    <TopBar />
    <main>
      <WorkspaceView name="Effect"><EffectWorkspace /></WorkspaceView>
      <WorkspaceView v-if="workspace.shown === 'Atlas'" name="Atlas"><AtlasWorkspace /></WorkspaceView>
      <WorkspaceView v-if="workspace.shown === 'Pack'" name="Pack"><PackWorkspace /></WorkspaceView>
      <WorkspaceView v-if="workspace.shown === 'Stage'" name="Stage"><StageWorkspace /></WorkspaceView>
    </main>
    <ExportBar />
    <StatusBar v-if="workspace.shown === 'Effect'" />
  </div>
  <StartScreen v-if="gallery.isOpen" />
  <DropZone />
  <FileDialogs />
  <ExportDialog v-if="exporting.shown" />
  <ImportReport />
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
