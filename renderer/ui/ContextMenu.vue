<script setup lang="ts">
import { shallowRef } from 'vue';
import type { Vec2 } from '#shared/document/values';
import type { MenuEntry } from './menu';
import UiMenu from './UiMenu.vue';

/** `entries` is asked only while the menu is open. */
defineProps<{ entries: () => readonly MenuEntry[] }>();

const at = shallowRef<Vec2>();

defineExpose({ openAt: ({ clientX, clientY }: MouseEvent): void => void (at.value = [clientX, clientY]) });
</script>

<template>
  <UiMenu v-if="at" open :at :entries="entries()" @update:open="at = undefined" />
</template>
