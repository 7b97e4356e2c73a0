<script setup lang="ts">
import { ChartSpline, Dices, SlidersHorizontal, Unplug } from '@lucide/vue';
import { type Component, computed } from 'vue';
import { inputAt, type ValueAddress } from '#shared/document/address';
import { isKnobRef, isWire } from '#shared/document/schema';
import { useDocumentStore } from '../document/document-store';
import { promoteValue } from '../knobs/knob-actions';
import IconButton from '../ui/IconButton.vue';
import type { MenuAction } from '../ui/menu';
import { plainAction, variationActions } from './value-actions';

// The commonest entries of a value's menu, a click away. From the keyboard the menu serves.
const props = defineProps<{ address: ValueAddress }>();
const document = useDocumentStore();

const ICONS = { random: Dices, overLife: ChartSpline };

const actions = computed((): (MenuAction & { icon: Component })[] => {
  const { address } = props;
  const input = inputAt(document.effect, address) ?? 0;
  if (isWire(input)) return 'node' in address ? [{ ...plainAction(address), icon: Unplug }] : [];
  const promote = { title: 'Promote to knob', icon: SlidersHorizontal, run: () => promoteValue(address) };
  return [
    ...variationActions(address).map((action) => ({ ...action, icon: ICONS[action.variation] })),
    ...(isKnobRef(input) ? [] : [promote]),
  ];
});
</script>

<template>
  <div class="quick-actions">
    <IconButton
      v-for="{ title, icon, run } in actions"
      :key="title"
      tabindex="-1"
      :icon="icon"
      :label="title"
      @click="run"
    />
  </div>
</template>

<style scoped>
.quick-actions {
  display: flex;
  margin-right: -4px;
}
.quick-actions > .icon-button {
  width: 19px;
}
</style>
