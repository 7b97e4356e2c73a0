<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import type { Knob } from '#shared/document/schema';
import { own } from '#shared/lookup';
import { unlessEmpty, withField } from '#shared/pack/edits';
import { type BeginChange, changeOnce, changePart } from '../ui/change';
import IconButton from '../ui/IconButton.vue';
import KnobValueField from './KnobValueField.vue';
import { usePackSelection } from './pack-selection-store';
import { useVariantEdits } from './variant-edits';
import { furtherValue } from './variant-rules';

type Values = Knob['value'][];

const selection = usePackSelection();
const { variants, begin } = useVariantEdits();

const beginList = (name: string): BeginChange<Values> =>
  changePart(begin('knobs'), (values) => withField(variants.value.knobs ?? {}, name, unlessEmpty(values)));
const beginValue = (name: string, values: Values, index: number): BeginChange<Knob['value']> =>
  changePart(beginList(name), (value) => values.with(index, value));

function addValue(name: string, values: Values): void {
  const knob = own(selection.knobs, name);
  if (knob) changeOnce(beginList(name), [...values, furtherValue(knob, values)]);
}
</script>

<template>
  <div class="knobs">
    <template v-for="(values, name) in variants.knobs" :key="name">
      <span class="truncate name" :title="name">{{ name }}</span>
      <div class="values">
        <span
          v-for="(value, index) in values"
          :key="index"
          class="value"
          :class="own(selection.knobs, name)?.type"
        >
          <KnobValueField
            :label="`${name} value ${index + 1}`"
            :knob="own(selection.knobs, name)"
            :value="value"
            :begin="beginValue(name, values, index)"
          />
          <IconButton
            :icon="X"
            :label="`Remove ${name} value ${index + 1}`"
            @click="changeOnce(beginList(name), values.toSpliced(index, 1))"
          />
        </span>
        <IconButton
          v-if="own(selection.knobs, name)"
          :icon="Plus"
          :label="`Add a value of ${name}`"
          @click="addValue(name, values)"
        />
      </div>
    </template>
  </div>
</template>

<style scoped>
.knobs {
  display: grid;
  flex: 1;
  grid-template-columns: 84px minmax(0, 1fr);
  gap: 4px;
}
.name {
  padding-left: 7px;
  line-height: var(--control-height);
}
.values {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}
.value {
  display: flex;
  align-items: center;
  width: 104px;
}
.value.bool {
  width: auto;
}
.value:is(.color, .vec2, .vec4) {
  width: 150px;
}
</style>
