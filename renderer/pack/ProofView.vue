<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import CommandButton from '../commands/CommandButton.vue';
import { usePackSelection } from './pack-selection-store';
import { useProof } from './proof';
import ProofPictures from './ProofPictures.vue';
import TargetSelect from './TargetSelect.vue';

const selection = usePackSelection();
const { proof, targets, target } = useProof();
</script>

<template>
  <div class="proof">
    <div class="bar">
      <CommandButton command="clip.previous" :icon="ChevronLeft" />
      <CommandButton command="clip.next" :icon="ChevronRight" />
      <strong class="truncate">{{ selection.clip?.name }}</strong>
      <template v-if="target">
        <span class="hint">Read back from</span>
        <TargetSelect label="Target to read back" :choices="targets" :shown="target" />
      </template>
    </div>
    <p v-if="typeof proof === 'string'" class="empty">{{ proof }}</p>
    <ProofPictures v-else v-bind="proof" />
  </div>
</template>

<style scoped>
.proof {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
  gap: 4px;
  height: 100%;
  padding: 6px 12px 12px;
}
.bar {
  display: flex;
  align-items: center;
  margin: 0 -6px;
}
strong {
  margin: 0 auto 0 6px;
  font-weight: 600;
}
.bar .hint {
  margin: 0 8px;
  white-space: nowrap;
}
.empty {
  place-self: center;
  text-align: center;
  white-space: pre-line;
}
</style>
