<script setup lang="ts">
import { computed } from 'vue';
import { composite, type Flipbook, frameAt } from '#shared/proof/flipbook';
import ImageCanvas from '../ui/ImageCanvas.vue';
import { useViewingStore } from './viewing-store';

const props = defineProps<{ flipbook: Flipbook }>();
const viewing = useViewingStore();

const backdrop = computed(() => viewing.backdropFor(props.flipbook.size));
const frame = computed(() => frameAt(props.flipbook, viewing.timeSec));
const picture = computed(() => composite(props.flipbook, frame.value, backdrop.value));
</script>

<template>
  <ImageCanvas :image="picture" />
</template>
