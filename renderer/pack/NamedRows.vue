<script setup lang="ts">
import { RotateCcw, X } from '@lucide/vue';
import { computed } from 'vue';
import { withKeyRenamed } from '#shared/document/edits/fields';
import { nameProblem } from '#shared/document/names';
import type { Knob } from '#shared/document/schema';
import { own } from '#shared/lookup';
import { withField } from '#shared/pack/edits';
import { type BeginChange, changeOnce, changePart } from '../ui/change';
import IconButton from '../ui/IconButton.vue';
import TextField from '../ui/TextField.vue';
import KnobValueField from './KnobValueField.vue';
import { usePackSelection } from './pack-selection-store';
import { useVariantEdits } from './variant-edits';

const WIDTHS_PX: Record<Knob['type'], number> = {
  f32: 104,
  bool: 64,
  color: 150,
  vec2: 150,
  vec4: 150,
  gradient: 120,
};

const selection = usePackSelection();
const { variants, begin, set } = useVariantEdits();

const rows = computed(() => variants.value.rows ?? {});
/** Knobs that the effect lacks come first, where they are seen. A row has no say in a knob that varies. */
const columns = computed(() => {
  const used = Object.values(rows.value).flatMap(Object.keys);
  const unknown = used.filter((name) => !own(selection.knobs, name));
  const known = Object.keys(selection.knobs).filter(
    (name) => used.includes(name) || !own(variants.value.knobs, name),
  );
  return [...new Set(unknown), ...known];
});
const widths = computed(() =>
  columns.value.map((name) => `${WIDTHS_PX[own(selection.knobs, name)?.type ?? 'f32']}px`),
);

const beginCell = (row: string, knob: string): BeginChange<Knob['value'] | undefined> =>
  changePart(begin('rows'), (value) =>
    withField(rows.value, row, withField(own(rows.value, row) ?? {}, knob, value)),
  );
</script>

<template>
  <div class="rows" :style="{ gridTemplateColumns: ['108px', ...widths].join(' ') }">
    <span class="heading first">Name</span>
    <span
      v-for="name in columns"
      :key="name"
      class="heading truncate"
      :class="{ unknown: !own(selection.knobs, name) }"
      :title="name"
    >
      {{ name }}
    </span>
    <template v-for="(values, row, index) in rows" :key="index">
      <span class="cell first">
        <TextField
          :label="`Name of row ${index + 1}`"
          :value="row"
          :problem-with="(text) => nameProblem(text, Object.keys(rows))"
          @change="set('rows', withKeyRenamed(rows, row, $event))"
        />
        <IconButton
          :icon="X"
          :label="`Remove row ${row}`"
          @click="set('rows', withField(rows, row, undefined))"
        />
      </span>
      <span
        v-for="name in columns"
        :key="name"
        class="cell"
        :class="{ unset: own(values, name) === undefined }"
      >
        <KnobValueField
          v-if="own(selection.knobs, name) || own(values, name) !== undefined"
          :label="`${name} of ${row}`"
          :knob="own(selection.knobs, name)"
          :value="own(values, name) ?? own(selection.knobValues, name)"
          :begin="beginCell(row, name)"
        />
        <IconButton
          :icon="RotateCcw"
          :label="`Reset ${name} of ${row}`"
          @click="changeOnce(beginCell(row, name), undefined)"
        />
      </span>
    </template>
  </div>
</template>

<style scoped>
.rows {
  display: grid;
  flex: 1;
  gap: 3px 4px;
  overflow-x: auto;
}
.heading {
  padding-left: 7px;
  color: var(--text-faint);
  line-height: var(--control-height);
}
.unknown {
  color: var(--error);
}
.cell {
  display: flex;
  align-items: center;
}
.first {
  position: sticky;
  left: 0;
  z-index: 1;
  background: var(--surface-panel);
}
.unset:not(:hover, :focus-within) :deep(.field:not(.strip)) {
  outline: 1px solid var(--border);
  outline-offset: -1px;
  background: none;
  color: var(--text-faint);
}
.unset > .icon-button {
  visibility: hidden;
}
</style>
