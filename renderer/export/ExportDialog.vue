<script setup lang="ts">
import UiButton from '../ui/UiButton.vue';
import UiDialog from '../ui/UiDialog.vue';
import { useExportStore } from './export-store';
import ExportProgress from './ExportProgress.vue';
import ExportResultView from './ExportResultView.vue';
import ExportSettingsForm from './ExportSettingsForm.vue';
import OutputForm from './OutputForm.vue';
import SettingsGroup from './SettingsGroup.vue';

const store = useExportStore();
</script>

<template>
  <UiDialog
    v-if="store.shown"
    open
    title="Export flipbook"
    :width-px="store.exported ? 620 : 900"
    @update:open="store.close"
  >
    <ExportResultView v-if="store.exported" v-bind="store.exported" />
    <template v-else>
      <div class="form" :inert="store.isRunning">
        <SettingsGroup class="write" title="Write">
          <OutputForm
            :output="store.output"
            :begin="store.beginOutput"
            :folder="store.folder"
            @pick-folder="store.pickFolder"
          />
        </SettingsGroup>
        <ExportSettingsForm :own="store.settings" :inherited="{}" :begin="store.beginSetting" />
      </div>
      <p v-if="store.problem" class="problem" role="alert">{{ store.problem }}</p>
    </template>

    <template #footer>
      <template v-if="store.exported">
        <UiButton @click="store.forget">Change settings</UiButton>
        <UiButton primary @click="store.close">Done</UiButton>
      </template>
      <template v-else-if="store.progress">
        <ExportProgress :progress="store.progress" />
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
.form {
  display: grid;
  grid-template-columns: 272px 1fr 1fr;
  margin: -8px -12px -10px;
}
.form[inert] {
  opacity: 0.5;
}
.form > :deep(.section.section) {
  border: 0;
}
.form > .write.write {
  grid-row: span 2;
  padding-right: 20px;
}
.problem {
  margin-top: 12px;
  color: var(--error);
  white-space: pre-line;
  overflow-wrap: anywhere;
}
</style>
