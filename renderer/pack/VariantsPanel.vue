<script setup lang="ts">
import { CircleAlert, Plus } from '@lucide/vue';
import { computed } from 'vue';
import { defaultPattern } from '#shared/pack/clip-names';
import { entryName, setSetting } from '#shared/pack/edits';
import SettingRow from '../export/SettingRow.vue';
import TextField from '../ui/TextField.vue';
import UiButton from '../ui/UiButton.vue';
import UiMenu from '../ui/UiMenu.vue';
import UiPanel from '../ui/UiPanel.vue';
import ClipNames from './ClipNames.vue';
import { useEffectsStore } from './effects-store';
import NamedRows from './NamedRows.vue';
import { usePackSelection } from './pack-selection-store';
import { usePackStore } from './pack-store';
import { useVariantEdits } from './variant-edits';
import { listProblem, NUMBER_LISTS } from './variant-rules';
import VariedKnobs from './VariedKnobs.vue';

const PATTERN_HELP =
  'How clips are named, from {name}, {row}, {knobs}, {seed}, {scale} and a varied knob such as {heat}.';

const pack = usePackStore();
const effects = useEffectsStore();
const selection = usePackSelection();
const { variants, set, rowOf, addRow, knobsToVary } = useVariantEdits();

const problem = computed(() => {
  const { entries, obstacle } = effects.outline;
  if (selection.index !== undefined) return entries[selection.index]?.problem;
  const faulty = entries.findIndex((each) => each.problem);
  const entry = pack.current.effects[faulty];
  return obstacle ?? (entry && `${entryName(entry)}: ${entries[faulty]?.problem}`);
});
const usualPattern = computed(() => {
  const { rows = {}, knobs = {}, seeds, scales } = variants.value;
  const firsts = Object.fromEntries(Object.keys(knobs).map((name) => [name, 0]));
  return defaultPattern({ row: Object.keys(rows)[0], knobs: firsts, seed: seeds?.[0], scale: scales?.[0] });
});
const setPattern = (text: string): void =>
  pack.apply('Change name pattern', setSetting(selection.scope, 'pattern', text || undefined));
</script>

<template>
  <UiPanel title="Variants">
    <template #heading>
      <h2 class="title">Variants</h2>
      <span class="hint truncate scope">{{ selection.title }}</span>
    </template>
    <template #actions>
      <UiMenu :entries="knobsToVary()">
        <UiButton :disabled="knobsToVary().length === 0"><Plus /> Vary a knob</UiButton>
      </UiMenu>
      <UiButton class="add" @click="addRow"><Plus /> Named row</UiButton>
    </template>
    <div class="variants">
      <div class="table">
        <p v-if="problem" class="problem" role="alert"><CircleAlert /> {{ problem }}</p>
        <div class="lists">
          <SettingRow
            v-for="({ label, example, parse, spell }, key) in NUMBER_LISTS"
            :key="key"
            v-bind="rowOf(key)"
            :label="label"
          >
            <TextField
              :label="label"
              :placeholder="`Such as ${example}`"
              :value="spell(variants[key] ?? [])"
              :problem-with="(text) => listProblem(key, text)"
              @change="set(key, parse($event))"
            />
          </SettingRow>
        </div>
        <SettingRow
          label="Pattern"
          :help="PATTERN_HELP"
          :is-own="selection.own.pattern !== undefined"
          :is-inherited="selection.inherited.pattern !== undefined"
          @reset="setPattern('')"
        >
          <TextField
            label="Name pattern"
            :placeholder="usualPattern"
            :value="selection.own.pattern ?? selection.inherited.pattern ?? ''"
            @change="setPattern"
          />
        </SettingRow>
        <SettingRow
          v-if="variants.knobs"
          v-bind="rowOf('knobs')"
          label="Knobs"
          help="Each value gives clips of its own."
        >
          <VariedKnobs />
        </SettingRow>
        <SettingRow
          v-if="variants.rows"
          v-bind="rowOf('rows')"
          label="Rows"
          help="Named sets of knob values."
        >
          <NamedRows />
        </SettingRow>
        <p v-if="!variants.knobs && !variants.rows" class="hint advice">
          Seeds, scales and the values of varied knobs multiply out. A named row, such as fire or ice, sets
          several knobs at once.
        </p>
      </div>
      <ClipNames />
    </div>
  </UiPanel>
</template>

<style scoped>
.title {
  font-weight: 600;
}
.scope {
  margin: 0 auto 0 8px;
}
.add {
  margin-left: 4px;
}
.variants {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(150px, 23%, 280px);
  height: 100%;
}
.table {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 6px;
  padding: 10px 4px 10px 12px;
  overflow-y: auto;
  --label-width: 48px;
}
.lists {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 4px;
}
.problem {
  display: flex;
  gap: 8px;
  margin-right: 8px;
  color: var(--error);
  user-select: text;
}
.problem .lucide {
  margin-top: 1px;
}
.advice {
  margin: 4px 28px 0 54px;
}
</style>
