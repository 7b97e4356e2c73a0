<script setup lang="ts">
import { ArrowDown, ArrowUp, X } from '@lucide/vue';
import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, onUnmounted, ref, useId, useTemplateRef, watch } from 'vue';
import { clamp } from '#shared/clamp';
import { counted, figure } from '#shared/messages';
import CommandButton from '../../commands/CommandButton.vue';
import { useDocumentStore } from '../../document/document-store';
import { useSelectionStore } from '../../document/selection-store';
import { usePreferences } from '../../ui/preferences-store';
import UiPanel from '../../ui/UiPanel.vue';
import { sortedRows } from './particle-table';
import type { Column } from './readings';
import { useReadingsStore } from './readings-store';

const ROW_PX = 22;
const HEAD_PX = 26;
const MOVES: Partial<Record<string, number>> = {
  ArrowUp: -1,
  ArrowDown: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};

const document = useDocumentStore();
const readings = useReadingsStore();
const selection = useSelectionStore();
const preferences = usePreferences();
const scroller = useTemplateRef('scroller');
const chosenId = useId();
const order = ref({ title: 'Number', descending: false });

const table = computed(() => (readings.table?.system === selection.systemId ? readings.table : undefined));
const columns = computed(() => table.value?.columns ?? []);
const sortColumn = computed(
  () => columns.value.find(({ title }) => title === order.value.title) ?? columns.value[0],
);
const rows = computed(() => (sortColumn.value ? sortedRows(sortColumn.value, order.value.descending) : []));
const numberAt = (place: number): number | undefined => columns.value[0]?.values[rows.value[place] ?? -1];
const chosenPlace = computed(() => rows.value.findIndex((_, place) => numberAt(place) === readings.followed));

const summary = computed(() => {
  if (!table.value) return '';
  const { system, count, isSample } = table.value;
  return `${system}: ${isSample ? `a sample of ${figure(count)}` : counted(count, 'particle')}`;
});

const list = useVirtualizer(
  computed(() => ({
    count: rows.value.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_PX,
    scrollMargin: HEAD_PX,
    scrollPaddingStart: HEAD_PX,
    overscan: 4,
  })),
);

function textOf({ values, isWhole, unit }: Column, place: number): string {
  const value = values[rows.value[place] ?? -1] ?? NaN;
  return isWhole
    ? String(value)
    : preferences
        .unitFor(unit)
        .toShown(value)
        .toFixed(unit === undefined || unit === 's' ? 3 : 2);
}

function sortBy(column: Column): void {
  order.value = { title: column.title, descending: column === sortColumn.value && !order.value.descending };
}

function choose(place: number): void {
  readings.followed = place === chosenPlace.value ? undefined : numberAt(place);
}

function pressKey(event: KeyboardEvent): void {
  const move = MOVES[event.key];
  if (event.key === 'Escape') readings.followed = undefined;
  if (move === undefined) return;
  event.preventDefault();
  const place = clamp(chosenPlace.value + move, 0, rows.value.length - 1);
  readings.followed = numberAt(place);
  list.value.scrollToIndex(place);
}

readings.isTableShown = true;
watch([() => selection.systemId, () => document.loadCount], () => (readings.followed = undefined));
onUnmounted(() => {
  readings.isTableShown = false;
  readings.followed = undefined;
});
</script>

<template>
  <UiPanel title="Particles">
    <template #actions>
      <span class="summary truncate">{{ summary }}</span>
      <CommandButton command="preview.table" :icon="X" />
    </template>
    <div
      ref="scroller"
      class="table"
      role="grid"
      tabindex="0"
      aria-label="Live particles"
      :aria-rowcount="rows.length + 1"
      :aria-activedescendant="chosenPlace < 0 ? undefined : chosenId"
      :style="{ '--columns': columns.length, '--row': `${ROW_PX}px`, '--head': `${HEAD_PX}px` }"
      @keydown="pressKey"
    >
      <div v-if="columns.length > 0" class="head" role="row" aria-rowindex="1">
        <div
          v-for="(column, index) in columns"
          :key="index"
          role="columnheader"
          :aria-sort="column === sortColumn ? (order.descending ? 'descending' : 'ascending') : undefined"
        >
          <button type="button" :title="`Sort by ${column.title}`" @click="sortBy(column)">
            <component :is="order.descending ? ArrowDown : ArrowUp" v-if="column === sortColumn" />
            <span class="truncate">{{ column.title }}</span>
            <span v-if="column.unit" class="hint">{{ preferences.unitFor(column.unit).name }}</span>
          </button>
        </div>
      </div>
      <div class="body" role="rowgroup" :style="{ height: `${list.getTotalSize()}px` }">
        <div
          v-for="{ index: place, start } in list.getVirtualItems()"
          :id="place === chosenPlace ? chosenId : undefined"
          :key="place"
          role="row"
          :aria-rowindex="place + 2"
          :aria-selected="place === chosenPlace"
          :style="{ top: `${start - HEAD_PX}px` }"
          @click="choose(place)"
        >
          <span v-for="(column, index) in columns" :key="index" class="truncate" role="gridcell">{{
            textOf(column, place)
          }}</span>
        </div>
      </div>
      <p v-if="rows.length === 0" class="empty">
        No particles are alive. Play or step the preview to see their values.
      </p>
    </div>
  </UiPanel>
</template>

<style scoped>
.summary {
  margin: 0 6px 0 auto;
  color: var(--text-muted);
  font-variant-numeric: tabular-nums;
}
.table {
  height: 100%;
  overflow: auto;
  font-variant-numeric: tabular-nums;
}
[role='row'] {
  display: grid;
  grid-template-columns: 88px 68px 68px;
  grid-auto-columns: 112px;
  grid-auto-flow: column;
  width: max-content;
  min-width: 100%;
}
.head {
  position: sticky;
  top: 0;
  z-index: 1;
  height: var(--head);
  border-bottom: 1px solid var(--border);
  background: var(--surface-panel);
}
button {
  display: flex;
  align-items: center;
  justify-content: end;
  gap: 4px;
  width: 100%;
  height: 100%;
  padding-right: 10px;
  color: var(--text-muted);
}
button:hover,
[aria-sort] button {
  color: var(--text);
}
.body {
  position: relative;
}
.body > div {
  position: absolute;
  line-height: var(--row);
  text-align: right;
}
.body > div:hover {
  background: var(--surface-raised);
}
.body > div[aria-selected='true'] {
  background: var(--accent-soft);
  color: var(--accent-hover);
}
[role='gridcell'] {
  padding-right: 10px;
}
</style>
