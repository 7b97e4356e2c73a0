<script setup lang="ts">
import { CircleAlert, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { counted } from '#shared/messages';
import UiButton from '../ui/UiButton.vue';
import UiDialog from '../ui/UiDialog.vue';
import { useImportStore } from './import-store';

const imports = useImportStore();

const effects = computed(() => imports.report?.effects ?? []);
const failures = computed(() => imports.report?.failures ?? []);
const changed = computed(() => effects.value.filter(({ remarks }) => remarks.length > 0));
const title = computed(() => {
  const done =
    effects.value.length > 0 ? `Imported ${counted(effects.value.length, 'effect')}` : 'Not imported';
  return effects.value.length > 0 && failures.value.length > 0
    ? `${done}, and ${counted(failures.value.length, 'file')} failed`
    : done;
});

function close(): void {
  imports.report = undefined;
}
</script>

<template>
  <UiDialog v-if="imports.report" open :title="title" :width-px="560" @update:open="close">
    <div class="report" tabindex="0" role="region" aria-label="Import report">
      <section v-for="{ source, error } in failures" :key="source">
        <h3><CircleAlert class="error" /> {{ source }} <span class="hint">not imported</span></h3>
        <ul>
          <li>{{ error }}</li>
        </ul>
      </section>
      <section v-for="{ source, format, remarks } in changed" :key="source">
        <h3>
          <TriangleAlert class="warning" /> {{ source }} <span class="hint">{{ format }}</span>
        </h3>
        <ul>
          <li v-for="({ system, message }, index) in remarks" :key="index">
            <span v-if="system" class="hint">{{ system }}: </span>{{ message }}
          </li>
        </ul>
      </section>
    </div>
    <template #footer>
      <p v-if="changed.length > 0" class="hint kept">A note on each graph keeps what did not carry over.</p>
      <UiButton primary @click="close">OK</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.report {
  display: grid;
  gap: 14px;
  outline: none;
  overflow-wrap: anywhere;
  user-select: text;
}
h3 {
  display: flex;
  align-items: center;
  gap: 6px;
  font-size: inherit;
  font-weight: 600;
}
h3 > * {
  flex: none;
  font-weight: normal;
}
ul {
  display: grid;
  gap: 4px;
  margin-top: 6px;
  padding-left: 20px;
  list-style: disc;
}
.error {
  color: var(--error);
}
.warning {
  color: var(--warning);
}
.kept {
  margin-right: auto;
}
</style>
