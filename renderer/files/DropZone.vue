<script setup lang="ts">
import { FileDown } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useWorkspaceStore, type Workspace } from '../frame/workspace-store';
import { isModalOpen } from '../ui/modal';
import { useScopeSignal } from '../ui/scope-signal';
import { attempt } from './attempt';
import { takeDrop } from './take-drop';

const HINTS: Record<Workspace, string> = {
  Effect:
    "Drop a document to open, another tool's effects to import, or images, frames or an atlas to use as textures",
  Atlas: 'Drop a document to open it, or images to add as frames',
  Pack: window.sparkloomDesktop
    ? 'Drop effects to add them, or a pack to open it'
    : 'Drop a pack or an atlas to open it',
  Stage: 'Drop a document to open it',
};

const workspace = useWorkspaceStore();
const isShown = ref(false);
const hint = computed(() => HINTS[workspace.shown]);

function show({ dataTransfer }: DragEvent): void {
  if (dataTransfer?.types.includes('Files')) isShown.value = true;
}

function hide(): void {
  isShown.value = false;
}

function drop({ dataTransfer }: DragEvent): void {
  // A dialog is about the tab in view, which a drop may change.
  if (!dataTransfer || isModalOpen()) return;
  void attempt('Could not use the dropped files.', () => takeDrop(dataTransfer));
}

const signal = useScopeSignal();
window.addEventListener('dragenter', show, { capture: true, signal });
window.addEventListener('drop', hide, { signal });
</script>

<template>
  <!-- It covers the window, so that no panel under it takes the files for a drag of its own. -->
  <div
    v-if="isShown"
    class="drop-zone"
    role="region"
    aria-label="Drop files"
    @dragenter.prevent
    @dragover.prevent
    @dragleave="hide"
    @drop.prevent="drop"
  >
    <p><FileDown /> {{ hint }}</p>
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
  pointer-events: auto;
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
