<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuPortal, DropdownMenuRoot, DropdownMenuTrigger } from 'reka-ui';
import type { Vec2 } from '#shared/document/values';
import { anchorAt, type MenuEntry } from './menu';
import MenuEntries from './MenuEntries.vue';

defineProps<{
  entries: readonly MenuEntry[];
  /** A point of the window, which makes this a context menu. Otherwise the slot holds its button. */
  at?: Vec2;
}>();
const open = defineModel<boolean>('open');
</script>

<template>
  <DropdownMenuRoot v-model:open="open" :modal="false">
    <DropdownMenuTrigger v-if="!at" as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent
        class="floating menu"
        :reference="at && anchorAt(at)"
        :align="at ? 'start' : 'end'"
        :collision-padding="8"
        @close-auto-focus.prevent
      >
        <MenuEntries :entries="entries" />
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
