<script setup lang="ts">
import { type Component, computed } from 'vue';
import IconButton from '../ui/IconButton.vue';
import { useCommandStore } from './command-store';

const props = defineProps<{ command: string; icon: Component }>();
const commands = useCommandStore();
const action = computed(() => commands.action(props.command));
</script>

<template>
  <!-- A click leaves the focus where it was, so that Space goes on meaning play and pause. -->
  <IconButton
    :icon="icon"
    :label="action.title"
    :shortcut="action.shortcut"
    :disabled="action.disabled"
    @mousedown.prevent
    @click="action.run()"
  />
</template>
