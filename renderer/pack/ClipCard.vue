<script setup lang="ts">
import { CircleAlert } from '@lucide/vue';
import { computed } from 'vue';
import type { Flipbook } from '#shared/proof/flipbook';
import FlipbookPlayer from '../export/FlipbookPlayer.vue';
import type { Thumbnail } from './thumbnail-cache';

const props = defineProps<{ name: string; thumbnail: Thumbnail | undefined }>();

const problem = computed(() =>
  props.thumbnail && 'problem' in props.thumbnail ? props.thumbnail.problem : undefined,
);
/** The last one plays on while the next is baked. */
const flipbook = computed<Flipbook | undefined>((last) =>
  props.thumbnail ? ('flipbook' in props.thumbnail ? props.thumbnail.flipbook : undefined) : last,
);
</script>

<template>
  <button type="button" class="card" :aria-label="name" :aria-busy="!thumbnail" :title="problem ?? name">
    <span class="picture">
      <FlipbookPlayer v-if="flipbook" :flipbook="flipbook" />
      <span v-else-if="problem" class="problem"
        ><CircleAlert /><span>{{ problem }}</span></span
      >
      <span v-else class="hint">Baking…</span>
    </span>
    <span class="name"
      ><template v-for="(word, at) in name.split(/(?<=_)/)" :key="at">{{ word }}<wbr /></template
    ></span>
  </button>
</template>

<style scoped>
.card {
  display: grid;
  grid-template-rows: var(--thumbnail) auto;
  grid-template-columns: var(--thumbnail);
  justify-content: center;
  gap: 3px;
  padding: 4px 4px 0;
  border-radius: var(--radius-large);
  color: var(--text-muted);
  font-size: var(--font-size-small);
  line-height: 13px;
}
.card:hover {
  background: var(--surface-raised);
}
.card[aria-current='true'] {
  background: var(--accent-soft);
  color: var(--accent-hover);
}
.picture {
  display: grid;
  place-items: center;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--surface-preview);
}
canvas {
  width: var(--thumbnail);
  height: var(--thumbnail);
  image-rendering: pixelated;
  object-fit: contain;
}
[aria-busy='true'] canvas {
  opacity: 0.4;
}
.problem {
  display: grid;
  justify-items: center;
  gap: 4px;
  padding: 6px;
  color: var(--error);
}
/* Variants differ at the end of their names, so a name wraps before it is cut. */
.name,
.problem span {
  display: -webkit-box;
  align-self: start;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
.problem span {
  -webkit-line-clamp: 5;
}
</style>
