<script setup lang="ts">
import { ArrowUpRight } from '@lucide/vue';
import { subgraphNameOf } from '#shared/document/graphs';
import { useDockStore } from '../dock/dock-store';
import { useSelectionStore } from '../document/selection-store';
import { useInspectorStore } from '../inspector/inspector-store';
import type { KnobUse } from './knob-uses';

defineProps<{ uses: readonly KnobUse[] }>();
const selection = useSelectionStore();
const dock = useDockStore();
const inspector = useInspectorStore();

const placeOf = ({ system, section, value }: KnobUse): string =>
  [subgraphNameOf(system) ?? system, section, value].filter(Boolean).join(' › ');

async function goTo({ system, node, section }: KnobUse): Promise<void> {
  if (system !== undefined) selection.select(system, node === undefined ? [] : [node]);
  await dock.show('inspector');
  inspector.wantedSection = section;
}
</script>

<template>
  <ul aria-label="Where used">
    <li v-for="(use, index) in uses" :key="index">
      <button type="button" :title="placeOf(use)" @click="goTo(use)">
        <span class="truncate">{{ placeOf(use) }}</span> <ArrowUpRight />
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  margin: -4px 0 0 -6px;
}
button {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 6px;
  width: 100%;
  height: 22px;
  padding: 0 5px 0 6px;
  border-radius: var(--radius);
  color: var(--text-muted);
}
button:hover {
  background: var(--surface-raised);
  color: var(--text);
}
</style>
