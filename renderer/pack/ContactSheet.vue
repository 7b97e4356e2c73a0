<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, useTemplateRef, watch } from 'vue';
import { THUMBNAIL_PX } from '#shared/proof/clip-preview';
import { useElementSize } from '../ui/element-size';
import ClipCard from './ClipCard.vue';
import { useEffectsStore } from './effects-store';
import { usePackSelection } from './pack-selection-store';
import { useThumbnails } from './thumbnails';

const CARD_WIDTH_PX = THUMBNAIL_PX + 8;
const ROW_PX = THUMBNAIL_PX + 36;
const MARGIN_PX = 6;

const effects = useEffectsStore();
const selection = usePackSelection();
const sheet = useTemplateRef('sheet');
const sizePx = useElementSize(sheet);

const clips = computed(() => effects.outline.clips);
const columns = computed(() => Math.max(Math.floor(sizePx.value[0] / CARD_WIDTH_PX), 1));
/** Only the cards in view exist, since a pack can have thousands. */
const virtual = useVirtualizer(
  computed(() => ({
    count: Math.ceil(clips.value.length / columns.value),
    getScrollElement: () => sheet.value,
    estimateSize: () => ROW_PX,
    paddingStart: MARGIN_PX,
    scrollPaddingStart: MARGIN_PX,
    overscan: 0,
  })),
);
const rows = computed(() => virtual.value.getVirtualItems());
const visible = computed(() =>
  rows.value.flatMap(({ index }) => clips.value.slice(index * columns.value, (index + 1) * columns.value)),
);
const thumbnailOf = useThumbnails(() => visible.value);

const layout = computed(() => ({
  '--thumbnail': `${THUMBNAIL_PX}px`,
  height: `${virtual.value.getTotalSize()}px`,
  paddingTop: `${rows.value[0]?.start ?? 0}px`,
  gridTemplateColumns: `repeat(${columns.value}, 1fr)`,
  gridAutoRows: `${ROW_PX}px`,
}));

function reveal(): void {
  const index = clips.value.findIndex(({ id }) => id === selection.clip?.id);
  if (index >= 0) virtual.value.scrollToIndex(Math.floor(index / columns.value));
}
watch([() => selection.clip?.id, columns], reveal, { flush: 'post' });
</script>

<template>
  <div ref="sheet" class="sheet">
    <div class="cards" role="group" aria-label="Contact sheet" :style="layout">
      <ClipCard
        v-for="clip in visible"
        :key="`${clip.id}/${clip.file}`"
        :name="clip.name"
        :thumbnail="thumbnailOf(clip)"
        :aria-current="clip.id === selection.clip?.id"
        @click="selection.selectClip(clip)"
      />
    </div>
  </div>
</template>

<style scoped>
.sheet {
  height: 100%;
  overflow-y: auto;
  overflow-anchor: none;
  scrollbar-gutter: stable;
  border-left: 6px solid transparent;
}
.cards {
  display: grid;
  justify-items: center;
}
</style>
