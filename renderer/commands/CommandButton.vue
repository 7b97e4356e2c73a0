<script setup lang="ts">
import { type Component, computed } from 'vue';
import IconButton from '../ui/IconButton.vue';
import { useCommandStore } from './command-store';

const props = defineProps<{ command: string; icon: Component; active?: boolean }>();
const commands = useCommandStore();
const action = computed(() => commands.action(props.command));
</script>

<template>
  <IconButton
    :icon="icon"
    :label="action.title"
    :active="active"
    :shortcut="action.shortcut"
    :disabled="action.disabled"
    @click="action.run()"
  />
</template>
