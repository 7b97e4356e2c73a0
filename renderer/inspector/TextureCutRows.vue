<script setup lang="ts">
import { computed } from 'vue';
import { setTexture } from '#shared/document/edits/systems';
import { LIMITS } from '#shared/document/limits';
import { SLICE_MODES, type SliceMode, type Texture } from '#shared/document/schema';
import { type Cut, cutOf } from '#shared/document/texture-cut';
import { useDocumentStore } from '../document/document-store';
import type { BeginChange } from '../ui/change';
import FormRow from '../ui/FormRow.vue';
import NumberField from '../ui/NumberField.vue';
import UiSelect from '../ui/UiSelect.vue';

const props = defineProps<{ systemId: string; texture: Texture }>();
const document = useDocumentStore();

const cut = computed(() => cutOf(props.texture));
const slice = computed({
  get: () => cut.value.slice,
  set: (chosen: SliceMode) =>
    document.apply('Change slicing', setTexture(props.systemId, { ...props.texture, slice: chosen })),
});

function begin(field: Exclude<keyof Cut, 'slice'>): BeginChange<number> {
  return document.changeWith(`Change ${field}`, (count: number) =>
    setTexture(props.systemId, { ...props.texture, [field]: count }),
  );
}
const COUNT = { whole: true, min: 1, max: LIMITS.frames };
const GAP = { whole: true, min: 0, max: LIMITS.imageSidePx, unit: 'px' };
</script>

<template>
  <FormRow
    label="Slice"
    help="How the image is cut into frames: by a grid, or around each island of visible pixels."
  >
    <UiSelect v-model="slice" label="Slice" :choices="SLICE_MODES" />
  </FormRow>
  <template v-if="slice === 'grid'">
    <FormRow label="Grid" help="Its cells are the frames, row by row.">
      <NumberField
        v-bind="COUNT"
        label="Columns"
        unit="cols"
        :value="cut.columns"
        :begin="begin('columns')"
      />
      <NumberField v-bind="COUNT" label="Rows" unit="rows" :value="cut.rows" :begin="begin('rows')" />
    </FormRow>
    <FormRow
      v-if="cut.columns * cut.rows > 1 || cut.margin > 0"
      label="Margin, gap"
      help="The margin around the whole sheet, and the spacing between its cells."
    >
      <NumberField v-bind="GAP" label="Margin" :value="cut.margin" :begin="begin('margin')" />
      <NumberField v-bind="GAP" label="Spacing" :value="cut.spacing" :begin="begin('spacing')" />
    </FormRow>
  </template>
</template>
