<script setup lang="ts">
import { EllipsisVertical } from '@lucide/vue';
import IconButton from '../ui/IconButton.vue';
import type { MenuEntry } from '../ui/menu';
import UiMenu from '../ui/UiMenu.vue';

// The button in the gutter of a row. `entries` is asked only while the menu is open.
defineProps<{ label: string; entries: () => readonly MenuEntry[] }>();
const open = defineModel<boolean>('open');
</script>

<template>
  <div class="row-menu">
    <UiMenu v-model:open="open" :entries="open ? entries() : []">
      <IconButton :icon="EllipsisVertical" :label="`${label} options`" />
    </UiMenu>
  </div>
</template>

<style scoped>
.row-menu {
  position: absolute;
  top: 0;
  left: calc(100% + 3px);
  display: flex;
}
</style>
