<script setup lang="ts">
import { ref } from 'vue';
import { useCommands } from './command-store';
import CommandPalette from './CommandPalette.vue';
import ShortcutSheet from './ShortcutSheet.vue';

const shown = ref<'palette' | 'sheet'>();

useCommands([
  {
    id: 'view.palette',
    menu: 'Help',
    title: 'Command palette…',
    keys: ['Mod+K', 'Mod+Shift+P', 'F3'],
    whileTyping: true,
    run: () => (shown.value = 'palette'),
  },
  {
    id: 'view.shortcuts',
    menu: 'Help',
    title: 'Shortcuts…',
    keys: ['?', 'Mod+/', 'F1'],
    run: () => (shown.value = 'sheet'),
  },
]);
</script>

<template>
  <CommandPalette v-if="shown === 'palette'" @close="shown = undefined" />
  <ShortcutSheet v-else-if="shown === 'sheet'" @close="shown = undefined" />
</template>
