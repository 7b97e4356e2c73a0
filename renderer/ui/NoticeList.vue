<script setup lang="ts">
import { CircleAlert, Info, X } from '@lucide/vue';
import IconButton from './IconButton.vue';
import { useNotices } from './notices';

const notices = useNotices();
</script>

<template>
  <div class="notices" aria-live="polite">
    <div
      v-for="notice in notices.shown"
      :key="notice.message"
      class="floating notice"
      :role="notice.severity === 'error' ? 'alert' : 'status'"
    >
      <CircleAlert v-if="notice.severity === 'error'" class="error" />
      <Info v-else class="hint" />
      <p>{{ notice.message }}</p>
      <IconButton :icon="X" label="Dismiss" @click="notices.dismiss(notice)" />
    </div>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  bottom: 40px;
  left: 50%;
  z-index: 40;
  display: grid;
  justify-items: center;
  gap: 6px;
  pointer-events: none;
  translate: -50%;
}
.notice {
  display: flex;
  align-items: center;
  gap: 8px;
  max-width: 560px;
  padding: 6px 6px 6px 12px;
  pointer-events: auto;
}
p {
  overflow-wrap: anywhere;
  user-select: text;
}
.error {
  color: var(--error);
}
</style>
