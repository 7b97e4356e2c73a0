<script setup lang="ts">
import { CATALOG } from '#shared/atlas/formats/catalog';
import type { PackSettings } from '#shared/atlas/pack-settings';
import { setPackSetting } from '#shared/atlas/project/edits';
import { ATLAS_LIMITS } from '#shared/atlas/project/project';
import { LIMITS } from '#shared/document/limits';
import type { Vec2 } from '#shared/document/values';
import { type BeginChange, changeOnce, changePart } from '../ui/change';
import FormRow from '../ui/FormRow.vue';
import NumberField from '../ui/NumberField.vue';
import TextField from '../ui/TextField.vue';
import UiCheckbox from '../ui/UiCheckbox.vue';
import UiPanel from '../ui/UiPanel.vue';
import UiSelect from '../ui/UiSelect.vue';
import { useAtlasStore } from './atlas-store';
import { usePackingStore } from './packing-store';
import { parseScales, scalesProblem } from './scale-list';

const GAPS = [
  { key: 'padding', label: 'Padding', help: 'Clear pixels between frames.' },
  {
    key: 'extrude',
    label: 'Extrude',
    help: "Repeats each frame's edge outward, so that tiles show no seams.",
  },
] as const;
const SWITCHES = [
  { key: 'trim', label: 'Trim', help: 'Cuts away the clear rim of each frame.' },
  {
    key: 'bleed',
    label: 'Bleed colours',
    help: 'Colours clear pixels, so that filtering does not darken edges.',
  },
  { key: 'merge', label: 'Merge duplicates', help: 'Stores equal frames once.' },
  { key: 'rotate', label: 'Rotate', help: 'Turns a frame where that saves room.' },
  { key: 'powerOfTwo', label: 'Power of two', help: 'Makes each side of a page 1, 2, 4, 8 and so on.' },
] as const;
const SIDE = { min: 1, max: LIMITS.imageSidePx, whole: true, unit: 'px' };
const FORMAT_TITLES = Object.fromEntries(Object.values(CATALOG).map(({ name, title }) => [name, title]));

const atlas = useAtlasStore();
const packing = usePackingStore();

const begin = <Key extends keyof PackSettings>(key: Key): BeginChange<PackSettings[Key]> =>
  atlas.changeWith('Change packing', (value) => setPackSetting(key, value));
const beginWidth = changePart(begin('maxSize'), (px: number): Vec2 => [px, atlas.settings.maxSize[1]]);
const beginHeight = changePart(begin('maxSize'), (px: number): Vec2 => [atlas.settings.maxSize[0], px]);
const setFormat = (name: string): void => atlas.apply('Change format', (project) => (project.format = name));
</script>

<template>
  <UiPanel title="Packing">
    <div class="settings">
      <FormRow label="Format" help="What Export atlas writes.">
        <UiSelect
          label="Format"
          :choices="Object.keys(FORMAT_TITLES)"
          :titles="FORMAT_TITLES"
          :model-value="packing.format.name"
          @update:model-value="setFormat"
        />
      </FormRow>
      <FormRow label="Max size" help="Frames that do not fit go on further pages.">
        <NumberField v-bind="SIDE" label="Max width" :value="atlas.settings.maxSize[0]" :begin="beginWidth" />
        <NumberField
          v-bind="SIDE"
          label="Max height"
          :value="atlas.settings.maxSize[1]"
          :begin="beginHeight"
        />
      </FormRow>
      <FormRow v-for="{ key, label, help } in GAPS" :key="key" :label="label" :help="help">
        <NumberField
          whole
          unit="px"
          :label="label"
          :min="0"
          :max="ATLAS_LIMITS.gapPx"
          :value="atlas.settings[key]"
          :begin="begin(key)"
        />
      </FormRow>
      <FormRow label="Scales" help="One atlas is exported for each, as in 1, 0.5.">
        <TextField
          class="scales"
          label="Scales"
          :value="atlas.settings.scales.join(', ')"
          :problem-with="scalesProblem"
          @change="changeOnce(begin('scales'), parseScales($event))"
        />
      </FormRow>
      <FormRow v-for="{ key, label, help } in SWITCHES" :key="key" :label="label" :help="help">
        <UiCheckbox
          :aria-label="label"
          :model-value="atlas.settings[key]"
          @update:model-value="changeOnce(begin(key), $event)"
        />
        <span v-if="key === 'rotate' && packing.format.turn === 'none'" class="hint">not in this format</span>
      </FormRow>
    </div>
  </UiPanel>
</template>

<style scoped>
.settings {
  display: grid;
  gap: 4px;
  padding: 10px 12px;
  --label-width: 102px;
}
.scales {
  flex: 1;
}
.hint {
  margin-left: 4px;
}
</style>
