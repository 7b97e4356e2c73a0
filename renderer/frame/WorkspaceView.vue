<script setup lang="ts">
import { provide } from 'vue';
import { ENCLOSING_WORKSPACE, useWorkspaceStore, type Workspace } from './workspace-store';

const props = defineProps<{ name: Workspace }>();
const workspace = useWorkspaceStore();
provide(ENCLOSING_WORKSPACE, props.name);
</script>

<template>
  <div class="workspace" :inert="workspace.shown !== name"><slot /></div>
</template>

<style scoped>
.workspace {
  position: absolute;
  inset: 0;
  isolation: isolate;
}
/* It keeps its size, so that its splitters and canvases are as they were left. */
.workspace[inert] {
  visibility: hidden;
}
</style>
