<script setup lang="ts">
import { EMITTER_SETTINGS, type EmitterSetting, type ValueSpec } from '#shared/document/settings';
import { settingLabel } from './labels';
import ValueRow from './ValueRow.vue';

defineProps<{ systemId: string; settings: readonly EmitterSetting[] }>();

const specOf = (setting: EmitterSetting): ValueSpec => EMITTER_SETTINGS[setting];
</script>

<template>
  <ValueRow
    v-for="setting in settings"
    :key="setting"
    :label="settingLabel(setting)"
    :address="{ system: systemId, emitter: setting }"
    :spec="specOf(setting)"
    :when-absent="specOf(setting).whenAbsent"
  />
</template>
