<script setup lang="ts">
import { ChartSpline, Dices, SlidersHorizontal, Unplug } from '@lucide/vue';
import { type Component, computed, useTemplateRef, watchPostEffect } from 'vue';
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

const tray = useTemplateRef('tray');
watchPostEffect(() => tray.value?.showPopover());
</script>

<template>
  <div v-if="actions.length > 0" ref="tray" class="floating tray" popover="manual">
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
/* A row has no room to spare, so the tray stands beside the panel. */
.tray {
  position-anchor: --hovered-row;
  position-try-fallbacks: --above;
  inset: anchor(top) anchor(left) auto auto;
  display: flex;
  margin: -3px 18px 0 0;
  padding: 2px;
}
/* For a panel at the window's left edge. */
@position-try --above {
  inset: auto auto anchor(top) anchor(left);
  margin: 0;
}
</style>
