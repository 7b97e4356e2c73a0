<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import { computed } from 'vue';
import type { Knob } from '#shared/document/schema';
import { stemOfPath } from '#shared/file-names';
import { own } from '#shared/lookup';
import { setEntryField, setKnob, setSetting } from '#shared/pack/edits';
import CommandButton from '../commands/CommandButton.vue';
import ExportSettingsForm from '../export/ExportSettingsForm.vue';
import type { BeginSetting } from '../export/setting-fields';
import SettingRow from '../export/SettingRow.vue';
import SettingsGroup from '../export/SettingsGroup.vue';
import { type BeginChange, changeOnce } from '../ui/change';
import FormRow from '../ui/FormRow.vue';
import TextField from '../ui/TextField.vue';
import UiPanel from '../ui/UiPanel.vue';
import { useEffectsStore } from './effects-store';
import KnobValueField from './KnobValueField.vue';
import { usePackSelection } from './pack-selection-store';
import { usePackStore } from './pack-store';

const pack = usePackStore();
const effects = useEffectsStore();
const selection = usePackSelection();

const begin: BeginSetting = (key) =>
  pack.changeWith('Change settings', (value) => setSetting(selection.scope, key, value));
const beginKnob = (name: string): BeginChange<Knob['value'] | undefined> =>
  pack.changeWith(`Change ${name}`, (value) => setKnob(selection.scope, name, value));

const knobNames = computed(() => Object.keys({ ...selection.knobs, ...selection.knobValues }));
const problem = computed(() => selection.entry && effects.readingOf(selection.entry.file)?.problem);

function rename(name: string): void {
  if (selection.index !== undefined)
    pack.apply('Rename effect', setEntryField(selection.index, 'name', name || undefined));
}
</script>

<template>
  <UiPanel title="Settings">
    <template #actions
      ><span class="hint truncate scope">{{ selection.title }}</span></template
    >
    <SettingsGroup v-if="selection.entry" title="Effect">
      <SettingRow
        label="Name"
        help="What its clips' names start with."
        :is-own="selection.entry.name !== undefined"
        @reset="rename('')"
      >
        <TextField
          label="Effect name"
          :value="selection.entry.name ?? stemOfPath(selection.entry.file)"
          @change="rename"
        />
      </SettingRow>
      <FormRow label="File">
        <span class="truncate hint file" :title="selection.entry.file"
          ><bdi>{{ selection.entry.file }}</bdi></span
        >
        <CommandButton command="pack.relink" :icon="FolderOpen" />
      </FormRow>
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
    </SettingsGroup>
    <ExportSettingsForm :own="selection.own" :inherited="selection.inherited" :begin="begin" />
    <SettingsGroup v-if="knobNames.length > 0" title="Knobs in every clip">
      <SettingRow
        v-for="name in knobNames"
        :key="name"
        :label="name"
        :help="name"
        :is-own="own(selection.own.knobs, name) !== undefined"
        :is-inherited="own(selection.inherited.knobs, name) !== undefined"
        @reset="changeOnce(beginKnob(name), undefined)"
      >
        <KnobValueField
          :label="name"
          :knob="own(selection.knobs, name)"
          :value="own(selection.knobValues, name)"
          :begin="beginKnob(name)"
        />
      </SettingRow>
    </SettingsGroup>
  </UiPanel>
</template>

<style scoped>
.scope {
  margin: 0 6px 0 12px;
}
/* A long path loses its start, which says least. */
.file {
  flex: 1;
  padding-left: 7px;
  direction: rtl;
  text-align: left;
}
.problem {
  margin-right: 8px;
  color: var(--error);
  overflow-wrap: anywhere;
  user-select: text;
}
</style>
