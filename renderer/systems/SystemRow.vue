<script setup lang="ts">
import { CircleAlert, CornerDownRight, Eye, EyeOff, Focus, ImageOff, TriangleAlert } from '@lucide/vue';
import { computed, useTemplateRef, watchPostEffect } from 'vue';
import { triggerOf } from '#shared/document/edits/family';
import { renameSystem } from '#shared/document/edits/systems';
import { nameProblem } from '#shared/document/names';
import type { System } from '#shared/document/schema';
import { DEFAULT_CAPACITY, DEFAULT_EMITTER_MODE } from '#shared/document/settings';
import { own } from '#shared/lookup';
import { figure } from '#shared/messages';
import { useDocumentStore } from '../document/document-store';
import FixButton from '../document/FixButton.vue';
import { useSelectionStore } from '../document/selection-store';
import { useFilesStore } from '../files/files-store';
import { usePreviewStore } from '../preview/preview-store';
import IconButton from '../ui/IconButton.vue';
import TextField from '../ui/TextField.vue';
import UiPopover from '../ui/UiPopover.vue';
import CapacityGauge from './CapacityGauge.vue';
import OriginRows from './OriginRows.vue';
import { useOverflowStore } from './overflow-store';

const props = defineProps<{ system: System }>();
const renaming = defineModel<boolean>('renaming', { required: true });

const document = useDocumentStore();
const files = useFilesStore();
const selection = useSelectionStore();
const preview = usePreviewStore();
const overflow = useOverflowStore();

const row = useTemplateRef('row');

const id = computed(() => props.system.id);
const isSelected = computed(() => id.value === selection.systemId);
const parent = computed(() => props.system.emitter?.parent);
const origin = computed(() =>
  parent.value === undefined
    ? (props.system.emitter?.mode ?? DEFAULT_EMITTER_MODE)
    : `${parent.value} · ${triggerOf(props.system, document.effect)}`,
);
const alive = computed(() => own(preview.figures.counts, id.value)?.alive ?? 0);
const dropped = computed(() => overflow.droppedBy(props.system));
const fix = computed(() => overflow.fixFor(props.system));
const hasError = computed(() =>
  document.diagnostics.some(({ system, severity }) => system === id.value && severity === 'error'),
);
const imageProblem = computed(() => files.imageProblems.find(({ system }) => system === id.value)?.message);

const problemWith = (name: string): string | undefined =>
  nameProblem(
    name,
    document.effect.systems.map((system) => system.id),
  );

function rename(to: string): void {
  document.apply('Rename system', renameSystem(id.value, to));
  selection.select(to, selection.nodeIds);
}

watchPostEffect(() => {
  if (isSelected.value) row.value?.scrollIntoView({ block: 'nearest' });
});
</script>

<template>
  <li
    ref="row"
    class="system"
    :class="{ selected: isSelected, hidden: preview.hiddenSystems.includes(id) }"
    @click.self="selection.select(id)"
  >
    <TextField
      v-if="renaming"
      autofocus
      label="System name"
      :value="id"
      :problem-with="problemWith"
      @change="rename"
      @done="renaming = false"
    />
    <button
      v-else
      type="button"
      class="title"
      draggable="true"
      :aria-label="id"
      :aria-current="isSelected"
      @click="selection.select(id)"
      @dblclick="renaming = true"
    >
      <span class="truncate name">{{ id }}</span>
      <span v-if="hasError" class="error" title="This system has errors"><CircleAlert /></span>
      <span v-else-if="imageProblem" class="warning" :title="imageProblem"><ImageOff /></span>
      <span v-else-if="dropped > 0" class="warning" title="Births were dropped: raise the capacity">
        <TriangleAlert />
      </span>
      <span class="count" title="Particles alive now">{{ figure(alive) }}</span>
    </button>
    <IconButton
      :icon="Focus"
      :label="`Solo ${id}`"
      :active="preview.soloed.has(id)"
      :aria-pressed="preview.soloed.has(id)"
      @click="preview.toggleSolo(id)"
    />
    <IconButton
      :icon="preview.muted.has(id) ? EyeOff : Eye"
      :label="`Mute ${id}`"
      :active="preview.muted.has(id)"
      :aria-pressed="preview.muted.has(id)"
      @click="preview.toggleMute(id)"
    />
    <div class="facts" @click.self="selection.select(id)">
      <UiPopover :label="`Where ${id} is born`">
        <template #trigger>
          <button
            type="button"
            class="origin"
            :class="{ linked: parent !== undefined && parent === selection.systemId }"
            :aria-label="`Where ${id} is born: ${origin}`"
            title="Choose a mode, or a parent and its moment"
          >
            <CornerDownRight v-if="parent !== undefined" />
            <span class="truncate">{{ origin }}</span>
          </button>
        </template>
        <div class="origin-form"><OriginRows :system="system" /></div>
      </UiPopover>
      <CapacityGauge
        class="gauge"
        :label="`Capacity used by ${id}`"
        :capacity="system.capacity ?? DEFAULT_CAPACITY"
        v-bind="{ alive, dropped }"
      />
    </div>
    <FixButton v-if="fix" class="fix" :fix="fix" />
  </li>
</template>

<style scoped>
.system {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  padding: 0 2px 3px 0;
  border-radius: var(--radius);
}
.system:hover {
  background: var(--surface-raised);
}
.system.selected {
  background: var(--accent-soft);
}
.title {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 0 4px 0 8px;
  border-radius: var(--radius);
}
.name {
  margin-right: auto;
}
.selected .name {
  color: var(--accent-hover);
}
.hidden .name {
  color: var(--text-muted);
  text-decoration: line-through;
}
.count,
.origin {
  color: var(--text-muted);
  font-size: var(--font-size-small);
  font-variant-numeric: tabular-nums;
}
.facts {
  display: flex;
  grid-column: 1 / -1;
  align-items: center;
  justify-content: space-between;
  gap: 6px;
  margin-top: -2px;
  padding: 0 5px 0 4px;
}
.origin {
  display: flex;
  align-items: center;
  gap: 3px;
  min-width: 0;
  padding: 0 4px;
  border-radius: var(--radius);
}
.origin:hover,
.origin[data-state='open'] {
  background: var(--surface-hover);
  color: var(--text);
}
.origin.linked {
  color: var(--accent);
}
.origin .lucide {
  width: 11px;
  height: 11px;
}
.origin-form {
  display: grid;
  gap: 4px;
  width: 210px;
  --label-width: 48px;
}
.gauge {
  flex: 0 0 38px;
}
.fix {
  grid-column: 1 / -1;
  margin: 3px 4px 2px 6px;
}
.error,
.warning {
  display: flex;
  color: var(--warning);
}
.error {
  color: var(--error);
}
</style>
