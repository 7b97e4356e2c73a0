<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue';
import IconButton from '../ui/IconButton.vue';
import type { KeyList } from './use-key-list';

defineProps<{
  noun: 'key' | 'stop';
  list: Pick<KeyList<never>, 'canAdd' | 'canRemove' | 'add' | 'remove'>;
}>();
</script>

<template>
  <IconButton
    :icon="Plus"
    :label="`Add ${noun}`"
    shortcut="+"
    :disabled="!list.canAdd.value"
    @click="list.add"
  />
  <IconButton
    :icon="Trash2"
    :label="`Remove ${noun}`"
    shortcut="Delete"
    :disabled="!list.canRemove.value"
    @click="list.remove"
  />
</template>
