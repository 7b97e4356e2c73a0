<script setup lang="ts">
import { TARGETS } from '#shared/bake/targets/index';
import { TARGET_NAMES, type TargetName } from '#shared/bake/targets/names';
import UiSelect from '../ui/UiSelect.vue';
import { usePackSelection } from './pack-selection-store';

defineProps<{ label: string; choices: readonly TargetName[]; shown: TargetName }>();
const selection = usePackSelection();

const TITLES = Object.fromEntries(TARGET_NAMES.map((name) => [name, TARGETS[name].title]));
</script>

<template>
  <span class="target">
    <UiSelect
      :label="label"
      :choices="choices"
      :titles="TITLES"
      :model-value="shown"
      @update:model-value="selection.wantedTarget = $event"
    />
  </span>
</template>

<style scoped>
.target {
  display: flex;
  flex: 0 1 116px;
  min-width: 0;
}
</style>
