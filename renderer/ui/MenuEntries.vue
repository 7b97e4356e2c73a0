<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
// These parts need only some reka menu above them, so they serve the menu bar too.
import {
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuSeparator,
  DropdownMenuSub,
  DropdownMenuSubContent,
  DropdownMenuSubTrigger,
} from 'reka-ui';
import type { MenuEntry } from './menu';

defineProps<{ entries: readonly MenuEntry[] }>();
</script>

<template>
  <template v-for="(entry, index) in entries" :key="index">
    <DropdownMenuSeparator v-if="entry === 'separator'" class="menu-separator" />
    <DropdownMenuSub v-else-if="'entries' in entry">
      <DropdownMenuSubTrigger class="menu-item" :disabled="entry.entries.length === 0">
        {{ entry.title }}
        <span class="menu-aside"><ChevronRight /></span>
      </DropdownMenuSubTrigger>
      <DropdownMenuPortal>
        <DropdownMenuSubContent class="floating menu" :align-offset="-5">
          <MenuEntries :entries="entry.entries" />
        </DropdownMenuSubContent>
      </DropdownMenuPortal>
    </DropdownMenuSub>
    <DropdownMenuItem v-else class="menu-item" :disabled="entry.disabled" @select="entry.run()">
      <span class="truncate">{{ entry.title }}</span>
      <span v-if="entry.shortcut" class="menu-aside" aria-hidden="true">{{ entry.shortcut }}</span>
    </DropdownMenuItem>
  </template>
</template>
