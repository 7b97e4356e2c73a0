<script setup lang="ts">
import { computed } from 'vue';
import { setCapacity, setCapped } from '#shared/document/edits/systems';
import { LIMITS } from '#shared/document/limits';
import { PARTICLE_SPACES, REPEAT_MODES, type RepeatMode, type System } from '#shared/document/schema';
import { DEFAULT_CAPACITY, EMITTER_DEFAULTS, settingsOf } from '#shared/document/settings';
import { useDocumentStore } from '../document/document-store';
import OriginRows from '../systems/OriginRows.vue';
import FormRow from '../ui/FormRow.vue';
import type { MenuEntry } from '../ui/menu';
import NumberField from '../ui/NumberField.vue';
import UiCheckbox from '../ui/UiCheckbox.vue';
import UiSelect from '../ui/UiSelect.vue';
import ChildCountRows from './ChildCountRows.vue';
import EmitterChoiceRow from './EmitterChoiceRow.vue';
import EmitterSettingRows from './EmitterSettingRows.vue';
import InspectorSection from './InspectorSection.vue';
import RowMenu from './RowMenu.vue';
import { setRepeat } from './set-repeat';

const props = defineProps<{ system: System }>();
const document = useDocumentStore();

const parent = computed(() => props.system.emitter?.parent);
const settings = computed(() => settingsOf(props.system.emitter));

const repeat = computed({
  get: () => props.system.emitter?.repeat ?? EMITTER_DEFAULTS.repeat,
  set: (chosen: RepeatMode) => document.apply('Change repeat', setRepeat(props.system, chosen)),
});

const capped = computed({
  get: () => props.system.capped ?? false,
  set: (isCapped: boolean) => document.apply('Change capped', setCapped(props.system.id, isCapped)),
});

const beginCapacity = document.changeWith('Change capacity', (count: number) =>
  setCapacity(props.system.id, count),
);
function capacityMenu(): MenuEntry[] {
  const { id, capacity } = props.system;
  const title = 'Reset to default';
  return [
    {
      title,
      disabled: capacity === undefined,
      run: () => document.apply(title, setCapacity(id, DEFAULT_CAPACITY)),
    },
  ];
}
</script>

<template>
  <InspectorSection title="Emitter">
    <OriginRows :system="system" />
    <ChildCountRows v-if="parent !== undefined" :system="system" />
    <EmitterSettingRows :system-id="system.id" :settings="settings.births" />
    <FormRow
      v-if="parent === undefined"
      label="Repeat"
      help="Timed plays again a pause after it stops emitting; whenDead, a pause after its last particle has died."
    >
      <UiSelect v-model="repeat" label="Repeat" :choices="REPEAT_MODES" />
    </FormRow>
    <EmitterSettingRows :system-id="system.id" :settings="settings.repeat" />
    <EmitterChoiceRow
      :system="system"
      name="space"
      label="Particles in"
      help="In world space particles stay where they were born; in local space they move with the emitter."
      :choices="PARTICLE_SPACES"
    />
    <FormRow label="Capacity" help="The most particles alive at once. Births beyond it are dropped.">
      <NumberField
        label="Capacity"
        unit="particles"
        whole
        :min="1"
        :max="LIMITS.capacity"
        :value="system.capacity ?? DEFAULT_CAPACITY"
        :begin="beginCapacity"
      />
      <RowMenu label="Capacity" :entries="capacityMenu" />
    </FormRow>
    <FormRow label="Capped" help="The capacity is a limit on purpose, so dropped births get no warning.">
      <UiCheckbox v-model="capped" aria-label="Capped" />
    </FormRow>
  </InspectorSection>
</template>
