<script setup lang="ts">
import { computed, provide, shallowRef, useTemplateRef, watch } from 'vue';
import { useElementSize } from '../ui/element-size';
import { ENCLOSING_PANEL, useDockStore } from './dock-store';
import type { Panel } from './panels';

const DEFAULT_TOOLBAR_PX = 104;

const { panel } = defineProps<{ panel: Panel }>();
const dock = useDockStore();
provide(ENCLOSING_PANEL, panel.id);

const slot = computed(() => (dock.state.shownIds.includes(panel.id) ? dock.slots.get(panel.id) : undefined));
const tabs = shallowRef<Element | null>(null);
watch(
  [slot, () => dock.state],
  () => (tabs.value = slot.value?.closest('.dv-groupview')?.firstElementChild ?? null),
  { flush: 'post' },
);

const sizePx = useElementSize(useTemplateRef('frame'));
const tabsSizePx = useElementSize(tabs);
const isCrowded = computed(
  () => sizePx.value[0] - tabsSizePx.value[0] < (panel.toolbarPx ?? DEFAULT_TOOLBAR_PX),
);
/** Out of view it keeps its size, so that its canvases are as they were left. */
const parkedSize = computed(() => ({
  width: `${sizePx.value[0] || 480}px`,
  height: `${sizePx.value[1] || 320}px`,
}));
</script>

<template>
  <!-- Dockview holds only the slot, so that closing or moving the panel costs it neither state nor commands. -->
  <Teleport :to="slot ?? 'body'" :disabled="!slot">
    <div
      ref="frame"
      class="docked"
      :class="{ parked: !slot, crowded: isCrowded }"
      :inert="!slot"
      :style="slot ? { '--tabs-width': `${tabsSizePx[0]}px` } : parkedSize"
    >
      <component :is="panel.component" v-if="slot || !panel.onDemand" />
    </div>
  </Teleport>
</template>
