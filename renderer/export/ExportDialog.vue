<script setup lang="ts">
import UiButton from '../ui/UiButton.vue';
import UiDialog from '../ui/UiDialog.vue';
import { useExportStore } from './export-store';
import ExportResultView from './ExportResultView.vue';
import ExportSettingsForm from './ExportSettingsForm.vue';

const store = useExportStore();
</script>

<template>
  <UiDialog
    v-if="store.shown"
    open
    title="Export flipbook"
    :width-px="store.result ? 600 : 440"
    @update:open="store.close"
  >
    <ExportResultView v-if="store.result" :result="store.result" />
    <template v-else>
      <ExportSettingsForm :inert="store.progress !== undefined" class="form" />
      <p v-if="store.obstacle ?? store.failure" class="problem" role="alert">
        {{ store.obstacle ?? store.failure }}
      </p>
    </template>

    <template #footer>
      <template v-if="store.result">
        <UiButton @click="store.showSettings">Change settings</UiButton>
        <UiButton primary @click="store.close">Done</UiButton>
      </template>
      <template v-else-if="store.progress !== undefined">
        <progress aria-label="Export progress" :value="store.progress" />
        <span class="percent hint">{{ Math.floor(store.progress * 100) }}%</span>
        <UiButton @click="store.cancel">Stop</UiButton>
      </template>
      <template v-else>
        <UiButton @click="store.close">Cancel</UiButton>
        <UiButton primary :disabled="store.obstacle !== undefined" @click="store.start">Export</UiButton>
      </template>
    </template>
  </UiDialog>
</template>

<style scoped>
.form[inert] {
  opacity: 0.5;
}
.problem {
  margin-top: 12px;
  color: var(--error);
  overflow-wrap: anywhere;
}
progress {
  flex: 1;
  height: 4px;
  overflow: hidden;
  border: 0;
  border-radius: 2px;
  background: var(--surface-field);
  appearance: none;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: var(--accent);
}
progress::-moz-progress-bar {
  background: var(--accent);
}
.percent {
  width: 32px;
  font-variant-numeric: tabular-nums;
}
</style>
