<script setup lang="ts">
import { ChevronLeft, ChevronRight, Maximize, TriangleAlert } from '@lucide/vue';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { occupancyOf } from '#shared/atlas/pack';
import { useCommands, useCommandStore } from '../commands/command-store';
import CommandButton from '../commands/CommandButton.vue';
import { formatPercent } from '../ui/numbers';
import UiButton from '../ui/UiButton.vue';
import UiPanel from '../ui/UiPanel.vue';
import UiSelect from '../ui/UiSelect.vue';
import { useAtlasSelection } from './atlas-selection-store';
import { useAtlasStore } from './atlas-store';
import { ADD_COMMANDS } from './frame-commands';
import { usePackingStore } from './packing-store';
import PageViewport from './PageViewport.vue';
import { useSourcesStore } from './sources-store';

const commands = useCommandStore();
const atlas = useAtlasStore();
const sources = useSourcesStore();
const packing = usePackingStore();
const selection = useAtlasSelection();

const viewport = useTemplateRef('viewport');
const wantedPage = ref(0);
const pageCount = computed(() => packing.packed?.pages.length ?? 0);
const pageIndex = computed(() => Math.max(Math.min(wantedPage.value, pageCount.value - 1), 0));
const page = computed(() => packing.packed?.pages[pageIndex.value]);
const regions = computed(() => packing.packed?.regions.filter((each) => each.page === pageIndex.value) ?? []);

const warning = computed(() => {
  const missing = sources.found.problems.size;
  if (packing.failure || missing === 0) return packing.failure;
  return `${missing} of ${atlas.frames.length} frames cannot be read. Select one to see why, and to relink it.`;
});

const hasPage = (): boolean => page.value !== undefined;
const zoomBy = (factor: number) => () => viewport.value?.zoomBy(factor);
useCommands(
  [
    { id: 'page.zoomIn', startsGroup: true, title: 'Zoom in', keys: ['=', '+'], run: zoomBy(2) },
    { id: 'page.zoomOut', title: 'Zoom out', keys: ['-'], run: zoomBy(1 / 2) },
    { id: 'page.fit', title: 'Fit page', keys: ['0'], run: () => viewport.value?.fit() },
    {
      id: 'page.previous',
      title: 'Previous page',
      keys: ['PageUp'],
      enabled: () => pageIndex.value > 0,
      run: () => (wantedPage.value = pageIndex.value - 1),
    },
    {
      id: 'page.next',
      title: 'Next page',
      keys: ['PageDown'],
      enabled: () => pageIndex.value < pageCount.value - 1,
      run: () => (wantedPage.value = pageIndex.value + 1),
    },
  ].map((command) => ({ menu: 'View', enabled: hasPage, ...command })),
);

watch(
  () => selection.lead?.name,
  (lead) => {
    wantedPage.value = packing.packed?.regions.find(({ name }) => name === lead)?.page ?? wantedPage.value;
  },
);
</script>

<template>
  <UiPanel title="Page" :aria-busy="packing.isPacking || sources.isLoading">
    <template #actions>
      <template v-if="packing.packed && page">
        <span v-if="packing.isPacking" class="figure hint">Packing…</span>
        <span class="figure" role="status" aria-label="Page size">{{ page.width }}×{{ page.height }} px</span>
        <span class="figure" role="status" aria-label="Occupancy">
          {{ formatPercent(occupancyOf(packing.packed, pageIndex)) }} full
        </span>
        <div v-if="atlas.settings.scales.length > 1" class="scale">
          <UiSelect
            label="Scale shown"
            :choices="atlas.settings.scales.map((scale) => `${scale}×`)"
            :model-value="`${packing.scale}×`"
            @update:model-value="packing.wantedScale = parseFloat($event)"
          />
        </div>
        <CommandButton command="page.previous" :icon="ChevronLeft" />
        <span class="number" role="status" aria-label="Page shown"
          >{{ pageIndex + 1 }} of {{ pageCount }}</span
        >
        <CommandButton command="page.next" :icon="ChevronRight" />
        <span class="figure" role="status" aria-label="Zoom">{{ formatPercent(viewport?.zoom ?? 1) }}</span>
        <CommandButton command="page.fit" :icon="Maximize" />
      </template>
    </template>
    <div class="stage">
      <PageViewport v-if="page" ref="viewport" :key="atlas.loadCount" :page="page" :regions="regions" />
      <div v-else-if="atlas.frames.length === 0" class="message">
        <p>Add frames, and they are packed here.</p>
        <div class="choices">
          <UiButton
            v-for="action in ADD_COMMANDS.map(commands.action)"
            :key="action.title"
            @click="action.run()"
          >
            {{ action.title }}
          </UiButton>
        </div>
      </div>
      <p v-else class="message">
        {{ warning ? 'There is no page to show.' : 'Reading and packing the frames…' }}
      </p>
      <p v-if="warning" class="floating banner" role="alert"><TriangleAlert /> {{ warning }}</p>
    </div>
  </UiPanel>
</template>

<style scoped>
.figure,
.number {
  color: var(--text-muted);
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}
.figure {
  padding: 0 8px;
}
.scale {
  display: flex;
  width: 68px;
}
.stage {
  position: relative;
  height: 100%;
  background: var(--surface-preview);
}
.message {
  display: grid;
  place-content: center;
  gap: 14px;
  height: 100%;
  padding: 12px;
  color: var(--text-muted);
  text-align: center;
}
.choices {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 8px;
}
.banner {
  position: absolute;
  inset: 8px 8px auto;
  display: flex;
  align-items: center;
  gap: 8px;
  width: fit-content;
  margin: auto;
  padding: 6px 10px;
  color: var(--warning);
}
</style>
