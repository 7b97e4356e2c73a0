<script setup lang="ts">
import UiButton from '../ui/UiButton.vue';
import { useDockStore } from './dock-store';

defineProps<{ params: unknown }>();
const dock = useDockStore();
</script>

<template>
  <div class="empty">
    <p>Every panel is closed. Open one from View › Panels.</p>
    <UiButton @click="dock.dock?.restore(undefined)">Reset layout</UiButton>
  </div>
</template>

<style scoped>
.empty {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 12px;
  height: 100%;
}
</style>
