<script setup lang="ts">
import { SlidersHorizontal } from '@lucide/vue';
import { useKnobPanelStore } from '../knobs/knob-panel-store';

// In place of a value's field, the knob that it is bound to.
defineProps<{ name: string }>();

const knobPanel = useKnobPanelStore();
</script>

<template>
  <button type="button" class="field named link knob" title="Show this knob" @click="knobPanel.show(name)">
    <SlidersHorizontal /> <span class="truncate">{{ name }}</span>
  </button>
</template>
