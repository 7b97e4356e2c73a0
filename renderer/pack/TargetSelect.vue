<script setup lang="ts">
import { CLIP_TARGETS } from '#shared/bake/targets/index';
import { CLIP_TARGET_NAMES, type ClipTargetName } from '#shared/bake/targets/names';
import UiSelect from '../ui/UiSelect.vue';
import { usePackSelection } from './pack-selection-store';

defineProps<{ label: string; choices: readonly ClipTargetName[]; shown: ClipTargetName }>();
const selection = usePackSelection();

const TITLES = Object.fromEntries(CLIP_TARGET_NAMES.map((name) => [name, CLIP_TARGETS[name].title]));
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
