<script setup lang="ts">
import { CornerLeftUp, RotateCcw } from '@lucide/vue';
import FormRow from '../ui/FormRow.vue';
import IconButton from '../ui/IconButton.vue';

defineProps<{
  label: string;
  help?: string;
  /** Whether it is set here, and whether the pack's defaults set it. */
  isOwn: boolean;
  isInherited?: boolean;
}>();
defineEmits<{ reset: [] }>();
</script>

<template>
  <FormRow :label="label" :help="help" :class="isOwn ? 'own' : 'unset'">
    <slot />
    <span class="gutter">
      <IconButton v-if="isOwn" :icon="RotateCcw" :label="`Reset ${label}`" @click="$emit('reset')" />
      <span v-else-if="isInherited" role="img" :aria-label="`${label} is inherited`" title="From All effects">
        <CornerLeftUp />
      </span>
    </span>
  </FormRow>
</template>

<style scoped>
.own > :deep(.label) {
  color: var(--text);
}
.unset {
  color: var(--text-faint);
}
.unset :deep(input:focus) {
  color: var(--text);
}
.gutter,
.gutter span {
  display: grid;
  flex: none;
  place-items: center;
  align-self: start;
  width: var(--control-height);
  height: var(--control-height);
  margin-left: auto;
}
</style>
