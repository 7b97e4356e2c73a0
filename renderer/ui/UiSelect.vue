<script setup lang="ts" generic="T extends string">
import { Check, ChevronDown } from '@lucide/vue';
import {
  SelectContent,
  SelectItem,
  SelectItemIndicator,
  SelectItemText,
  SelectPortal,
  SelectRoot,
  SelectTrigger,
  SelectViewport,
} from 'reka-ui';

defineProps<{
  label: string;
  choices: readonly T[];
  /** What to show for a choice, where that is not the choice itself. */
  titles?: Partial<Record<T, string>>;
}>();
const chosen = defineModel<T>({ required: true });
</script>

<template>
  <SelectRoot v-model="chosen">
    <SelectTrigger class="field select" :aria-label="label">
      <span class="truncate" :title="titles?.[chosen]">{{ titles?.[chosen] ?? chosen }}</span>
      <ChevronDown class="hint" />
    </SelectTrigger>
    <SelectPortal>
      <SelectContent class="floating menu" position="popper" :side-offset="2">
        <SelectViewport>
          <SelectItem v-for="choice in choices" :key="choice" class="menu-item" :value="choice">
            <SelectItemText>{{ titles?.[choice] ?? choice }}</SelectItemText>
            <SelectItemIndicator class="menu-aside"><Check /></SelectItemIndicator>
          </SelectItem>
        </SelectViewport>
      </SelectContent>
    </SelectPortal>
  </SelectRoot>
</template>

<style scoped>
.select {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: space-between;
  padding-right: 4px;
}
</style>
