<script setup lang="ts">
import { RotateCcw } from '@lucide/vue';
import { computed } from 'vue';
import { setPivots } from '#shared/atlas/project/edits';
import { CENTRE_PIVOT } from '#shared/atlas/project/project';
import type { Vec2 } from '#shared/document/values';
import { useCommandStore } from '../commands/command-store';
import { changeOnce, changePart } from '../ui/change';
import FormRow from '../ui/FormRow.vue';
import IconButton from '../ui/IconButton.vue';
import NumberField from '../ui/NumberField.vue';
import UiButton from '../ui/UiButton.vue';
import UiPanel from '../ui/UiPanel.vue';
import { useAtlasSelection } from './atlas-selection-store';
import { useAtlasStore } from './atlas-store';
import PivotEditor from './PivotEditor.vue';
import { useSourcesStore } from './sources-store';

const commands = useCommandStore();
const atlas = useAtlasStore();
const sources = useSourcesStore();
const selection = useAtlasSelection();

const frame = computed(() => selection.lead && sources.found.frames.get(selection.lead.name));
const problem = computed(() => selection.lead && sources.found.problems.get(selection.lead.name));
const pivot = computed(() => frame.value?.pivot ?? CENTRE_PIVOT);
const origin = computed(() => {
  const { file, frame: name, cell } = selection.lead ?? {};
  return [file, name ?? (cell === undefined ? [] : `cell ${cell}`)].flat().join(' · ');
});

const beginPivot = atlas.changeWith('Move pivot', (to: Vec2 | undefined) => setPivots(selection.names, to));
const beginX = changePart(beginPivot, (x: number): Vec2 => [x, pivot.value[1]]);
const beginY = changePart(beginPivot, (y: number): Vec2 => [pivot.value[0], y]);
</script>

<template>
  <UiPanel title="Frame">
    <template #actions>
      <span v-if="selection.lead" class="name hint truncate">
        {{ selection.names.length > 1 ? `${selection.names.length} selected` : selection.lead.name }}
      </span>
    </template>
    <div v-if="frame" class="frame">
      <PivotEditor :image="frame.image" :pivot="pivot" :begin="beginPivot" />
      <FormRow
        label="Pivot"
        help="From 0 to 1 across the untrimmed frame. It is set on every selected frame."
      >
        <NumberField label="Pivot x" prefix="x" :value="pivot[0]" :typical-size="1" :begin="beginX" />
        <NumberField label="Pivot y" prefix="y" :value="pivot[1]" :typical-size="1" :begin="beginY" />
        <IconButton :icon="RotateCcw" label="Reset the pivot" @click="changeOnce(beginPivot, undefined)" />
      </FormRow>
      <FormRow label="Source">
        <span class="truncate hint" :title="origin">{{ origin }}</span>
      </FormRow>
    </div>
    <div v-else-if="problem" class="missing">
      <p>{{ problem }}</p>
      <p class="hint">The frame stays in the file. Put its source back and reload, or point to another.</p>
      <UiButton v-for="id in ['frame.reload', 'frame.relink']" :key="id" @click="commands.action(id).run()">
        {{ commands.action(id).title }}
      </UiButton>
    </div>
    <p v-else class="empty">Select a frame, in the list or on the page, to drag its pivot.</p>
  </UiPanel>
</template>

<style scoped>
.name {
  padding: 0 6px 0 12px;
}
.frame {
  display: grid;
  grid-template: minmax(80px, 1fr) auto auto / minmax(0, 1fr);
  gap: 4px;
  height: 100%;
  padding: 10px 12px 6px;
  --label-width: 48px;
}
.missing {
  display: grid;
  gap: 8px;
  padding: 12px;
  overflow-wrap: anywhere;
}
.missing p:first-child {
  color: var(--warning);
}
</style>
