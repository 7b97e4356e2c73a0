<script setup lang="ts">
import { computed } from 'vue';
import type { ClipSettings } from '#shared/pack/pack';
import { changeOnce } from '../ui/change';
import NumberField from '../ui/NumberField.vue';
import { type BeginSetting, NUMBER_SETTINGS, type NumberKey } from './setting-fields';
import SettingRow from './SettingRow.vue';

const props = defineProps<{
  name: NumberKey;
  own: ClipSettings;
  inherited: ClipSettings;
  begin: BeginSetting;
}>();

const field = computed(() => {
  const { help, unset, ...limits } = NUMBER_SETTINGS[props.name];
  const settings = { ...props.inherited, ...props.own };
  const shown = settings[props.name] ?? unset(settings);
  const content = typeof shown === 'number' ? { value: shown } : { value: undefined, placeholder: shown };
  return { help, bound: { ...limits, ...content } };
});
const reset = (): void => changeOnce(props.begin(props.name), undefined);
</script>

<template>
  <SettingRow
    :label="field.bound.label"
    :help="field.help"
    :is-own="own[name] !== undefined"
    :is-inherited="inherited[name] !== undefined"
    @reset="reset"
  >
    <NumberField v-bind="field.bound" :begin="begin(name)" @clear="reset" />
  </SettingRow>
</template>
