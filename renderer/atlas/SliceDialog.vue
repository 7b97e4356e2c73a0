<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import type { Frame } from '#shared/atlas/frame-set';
import type { SheetGrid } from '#shared/atlas/project/sources';
import { sliceGrid, sliceIslands } from '#shared/atlas/slice';
import type { RgbaImage } from '#shared/image';
import { counted } from '#shared/messages';
import { messageOf } from '../files/message-of';
import { changeDirectly } from '../ui/change';
import FormRow from '../ui/FormRow.vue';
import NumberField from '../ui/NumberField.vue';
import UiButton from '../ui/UiButton.vue';
import UiDialog from '../ui/UiDialog.vue';
import UiSelect from '../ui/UiSelect.vue';
import FrameThumbnail from './FrameThumbnail.vue';
import { useSourcesStore } from './sources-store';

const FIELDS = [
  { key: 'columns', label: 'Columns', min: 1, max: 64, unit: undefined },
  { key: 'rows', label: 'Rows', min: 1, max: 64, unit: undefined },
  { key: 'margin', label: 'Margin', min: 0, max: 1024, unit: 'px' },
  { key: 'spacing', label: 'Spacing', min: 0, max: 1024, unit: 'px' },
] as const;
const MOST_SHOWN = 64;

const { file, image } = defineProps<{ file: string; image: RgbaImage }>();
const emit = defineEmits<{ close: [] }>();
const sources = useSourcesStore();
const by = ref<'grid' | 'islands'>('grid');
const grid = reactive({ columns: 4, rows: 4, margin: 0, spacing: 0 });

const sliced = computed((): { frames: Frame[]; problem?: string } => {
  try {
    return { frames: by.value === 'grid' ? sliceGrid(image, grid) : sliceIslands(image) };
  } catch (error) {
    return { frames: [], problem: messageOf(error) };
  }
});

function add(): void {
  const { columns, rows, margin, spacing } = grid;
  const cells: SheetGrid = { columns, rows, ...(margin > 0 && { margin }), ...(spacing > 0 && { spacing }) };
  void sources.add([{ file, as: by.value === 'grid' ? cells : 'islands' }]);
  emit('close');
}
</script>

<template>
  <UiDialog open :title="`Slice ${file.split('/').at(-1)}`" :width-px="640" @update:open="emit('close')">
    <div class="slice">
      <div class="fields">
        <FormRow label="By"
          ><UiSelect v-model="by" label="Slice by" :choices="['grid', 'islands']"
        /></FormRow>
        <p v-if="by === 'islands'" class="hint">Each group of visible pixels that touch becomes a frame.</p>
        <FormRow v-for="{ key, ...field } in FIELDS" v-else :key="key" :label="field.label">
          <NumberField
            v-bind="field"
            whole
            :value="grid[key]"
            :begin="
              changeDirectly(
                () => grid[key],
                (value) => (grid[key] = value),
              )
            "
          />
        </FormRow>
        <p class="hint">The sheet is {{ image.width }}×{{ image.height }} px.</p>
      </div>
      <p v-if="sliced.problem" class="problem" role="alert">{{ sliced.problem }}</p>
      <div v-else class="cells">
        <FrameThumbnail
          v-for="(frame, index) in sliced.frames.slice(0, MOST_SHOWN)"
          :key="index"
          :image="frame.image"
          :side-px="46"
        />
      </div>
    </div>
    <template #footer>
      <UiButton @click="emit('close')">Cancel</UiButton>
      <UiButton primary :disabled="!!sliced.problem" @click="add"
        >Add {{ counted(sliced.frames.length, 'frame') }}</UiButton
      >
    </template>
  </UiDialog>
</template>

<style scoped>
.slice {
  display: grid;
  grid-template: 250px / 180px minmax(0, 1fr);
  gap: 16px;
}
.fields {
  display: grid;
  align-content: start;
  gap: 6px;
}
.cells {
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  gap: 4px;
  overflow-y: auto;
}
.problem {
  color: var(--error);
}
</style>
