<script setup lang="ts">
import { ImagePlus } from '@lucide/vue';
import { onMounted, onUnmounted, ref } from 'vue';
import { useWorkspaceStore } from '../frame/workspace-store';
import { useLibraryStore } from './library-store';

const library = useLibraryStore();
const workspace = useWorkspaceStore();
const isShown = ref(false);

function show({ dataTransfer }: DragEvent): void {
  if (workspace.shown === 'Effect' && dataTransfer?.types.includes('Files')) isShown.value = true;
}

function hide(): void {
  isShown.value = false;
}

function drop({ dataTransfer }: DragEvent): void {
  if (dataTransfer) void library.addDropped(dataTransfer);
}

const listening = new AbortController();
onMounted(() => {
  window.addEventListener('dragenter', show, { capture: true, signal: listening.signal });
  window.addEventListener('drop', hide, { signal: listening.signal });
});
onUnmounted(() => listening.abort());
</script>

<template>
  <!-- It covers the window, so that no panel under it takes the files for a drag of its own. -->
  <div
    v-if="isShown"
    class="drop-zone"
    role="region"
    aria-label="Drop textures"
    @dragenter.prevent
    @dragover.prevent
    @dragleave="hide"
    @drop.prevent="drop"
  >
    <p><ImagePlus /> Drop images, a folder of frames, or an atlas with its pages</p>
  </div>
</template>

<style scoped>
.drop-zone {
  position: fixed;
  inset: 0;
  z-index: 40;
  display: grid;
  place-items: center;
  outline: 2px dashed var(--accent);
  outline-offset: -10px;
  background: var(--scrim);
}
p {
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 14px 20px;
  border-radius: var(--radius-large);
  background: var(--surface-raised);
  box-shadow: var(--shadow);
  font-size: 13px;
  pointer-events: none;
}
</style>
