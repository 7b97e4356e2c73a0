<script setup lang="ts">
import { X } from '@lucide/vue';
import { DialogContent, DialogOverlay, DialogPortal, DialogRoot, DialogTitle } from 'reka-ui';
import IconButton from './IconButton.vue';

const { widthPx = 440 } = defineProps<{ title: string; widthPx?: number }>();
const open = defineModel<boolean>('open', { required: true });
</script>

<template>
  <DialogRoot v-model:open="open">
    <DialogPortal>
      <DialogOverlay class="scrim" />
      <DialogContent
        class="dialog"
        aria-modal="true"
        :style="{ width: `${widthPx}px` }"
        :aria-describedby="undefined"
        @interact-outside.prevent
      >
        <DialogTitle class="title truncate">{{ title }}</DialogTitle>
        <div class="body"><slot /></div>
        <footer v-if="$slots.footer"><slot name="footer" /></footer>
        <!-- Last, so that the focus starts in the dialog's own controls. -->
        <IconButton class="close" :icon="X" label="Close" @click="open = false" />
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>

<style scoped>
.scrim {
  position: fixed;
  inset: 0;
  z-index: 20;
  background: var(--scrim);
}
.dialog {
  position: fixed;
  top: 50%;
  left: 50%;
  z-index: 20;
  display: flex;
  flex-direction: column;
  max-width: calc(100vw - 48px);
  max-height: calc(100vh - 48px);
  border: 1px solid var(--border-strong);
  border-radius: var(--radius-large);
  outline: none;
  background: var(--surface-panel);
  box-shadow: var(--shadow);
  translate: -50% -50%;
}
.title {
  flex: none;
  padding: 12px 44px 12px 16px;
  border-bottom: 1px solid var(--border);
  font-size: 13px;
  font-weight: 600;
}
.close {
  position: absolute;
  top: 9px;
  right: 10px;
}
.body {
  padding: 16px;
  overflow-y: auto;
}
footer {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 8px;
  padding: 12px 16px;
  border-top: 1px solid var(--border);
}
</style>
