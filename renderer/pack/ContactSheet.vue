<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { THUMBNAIL_PX } from '#shared/proof/clip-preview';
import { useElementSize } from '../ui/element-size';
import { revealRow } from '../ui/reveal-row';
import ClipCard from './ClipCard.vue';
import { useEffectsStore } from './effects-store';
import { usePackSelection } from './pack-selection-store';
import { useThumbnails } from './thumbnails';

const CARD_WIDTH_PX = THUMBNAIL_PX + 8;
const ROW_PX = THUMBNAIL_PX + 36;

const effects = useEffectsStore();
const selection = usePackSelection();
const sheet = useTemplateRef('sheet');
const sizePx = useElementSize(sheet);
const scrolledPx = ref(0);

const clips = computed(() => effects.outline.clips);
const columns = computed(() => Math.max(Math.floor(sizePx.value[0] / CARD_WIDTH_PX), 1));
const firstRow = computed(() => Math.floor(scrolledPx.value / ROW_PX));
const endRow = computed(() => Math.ceil((scrolledPx.value + sizePx.value[1]) / ROW_PX));
/** Only the cards in view exist, since a pack can have thousands. */
const visible = computed(() =>
  clips.value.slice(firstRow.value * columns.value, endRow.value * columns.value),
);
const thumbnailOf = useThumbnails(() => visible.value);

const layout = computed(() => ({
  '--thumbnail': `${THUMBNAIL_PX}px`,
  height: `${Math.ceil(clips.value.length / columns.value) * ROW_PX}px`,
  paddingTop: `${firstRow.value * ROW_PX}px`,
  gridTemplateColumns: `repeat(${columns.value}, 1fr)`,
  gridAutoRows: `${ROW_PX}px`,
}));

function reveal(): void {
  const index = clips.value.findIndex(({ id }) => id === selection.clip?.id);
  if (sheet.value && index >= 0) revealRow(sheet.value, Math.floor(index / columns.value), ROW_PX);
}
watch([() => selection.clip?.id, columns], reveal, { flush: 'post' });
</script>

<template>
  <div ref="sheet" class="sheet" @scroll="scrolledPx = sheet?.scrollTop ?? 0">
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
  border: solid transparent;
  border-width: 6px 0 0 6px;
}
.cards {
  display: grid;
  justify-items: center;
}
</style>
