<script setup lang="ts">
import { Diamond } from '@lucide/vue';
import { computed } from 'vue';
import { valueKnob } from '#shared/document/value-knob';
import { isKeyed } from '#shared/ramps/keyed';
import { useDocumentStore } from '../document/document-store';
import { usePreviewStore } from '../preview/preview-store';
import IconButton from '../ui/IconButton.vue';
import { useKnobKeying } from './knob-keying';

const { name } = defineProps<{ name: string }>();
const document = useDocumentStore();
const preview = usePreviewStore();
const keying = useKnobKeying();

const hasKeys = computed(() => isKeyed(valueKnob(document.effect.knobs, name)));
const isOnKey = computed(() => hasKeys.value && !preview.playing && keying.hasKeyAt(name));
</script>

<template>
  <IconButton
    :icon="Diamond"
    :label="isOnKey ? 'Delete the key at the playhead' : 'Add a key at the playhead'"
    :active="hasKeys"
    :class="{ filled: isOnKey }"
    @click="isOnKey ? keying.deleteKey(name) : keying.addKey(name)"
  />
</template>

<style scoped>
:deep(.lucide) {
  width: 11px;
  height: 11px;
}
.filled :deep(.lucide) {
  fill: currentColor;
}
</style>
