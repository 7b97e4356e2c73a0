<script setup lang="ts">
import { computed } from 'vue';
import { ALPHA_CHOICES, type Budget, DEFAULT_FRAME_PX } from '#shared/bake/bake-settings';
import { unlessEmpty, withField } from '#shared/pack/edits';
import { type ClipSettings, DEFAULT_PAGE_PX } from '#shared/pack/pack';
import { type BeginChange, changeOnce, changePart } from '../ui/change';
import NumberField from '../ui/NumberField.vue';
import UiCheckbox from '../ui/UiCheckbox.vue';
import UiSelect from '../ui/UiSelect.vue';
import NumberSettingRow from './NumberSettingRow.vue';
import PairField from './PairField.vue';
import { ALPHA_TITLES, type BeginSetting, PLAYBACK_TITLES } from './setting-fields';
import SettingRow from './SettingRow.vue';
import SettingsGroup from './SettingsGroup.vue';

const props = defineProps<{ own: ClipSettings; inherited: ClipSettings; begin: BeginSetting }>();

type Playback = keyof typeof PLAYBACK_TITLES;

const settings = computed(() => ({ ...props.inherited, ...props.own }));
const set = <Key extends keyof ClipSettings>(key: Key, value: ClipSettings[Key]): void =>
  changeOnce(props.begin(key), value);

const rowOf = (key: keyof ClipSettings): { isOwn: boolean; isInherited: boolean; onReset(): void } => ({
  isOwn: props.own[key] !== undefined,
  isInherited: props.inherited[key] !== undefined,
  onReset: () => set(key, undefined),
});

const playback = computed<Playback>({
  get: () => (settings.value.loop === undefined ? 'auto' : settings.value.loop ? 'loop' : 'once'),
  set: (choice) => set('loop', choice === 'auto' ? undefined : choice === 'loop'),
});
/** A file has no way to say that an entry is automatic where the defaults are not. */
const playbacks = computed((): Playback[] =>
  props.inherited.loop === undefined ? ['auto', 'loop', 'once'] : ['loop', 'once'],
);

/** An entry's budget takes the place of the whole inherited one, so an empty one stays to lift it. */
const beginBudget = <Key extends keyof Budget>(key: Key): BeginChange<Budget[Key]> =>
  changePart(props.begin('budget'), (value) => {
    const budget = withField(settings.value.budget ?? {}, key, value);
    return props.inherited.budget ? budget : unlessEmpty(budget);
  });
</script>

<template>
  <SettingsGroup title="Time">
    <NumberSettingRow v-bind="props" name="fps" />
    <NumberSettingRow v-bind="props" name="frames" />
    <NumberSettingRow v-bind="props" name="start" />
    <NumberSettingRow v-bind="props" name="length" />
    <SettingRow v-bind="rowOf('loop')" label="Playback">
      <UiSelect v-model="playback" label="Playback" :choices="playbacks" :titles="PLAYBACK_TITLES" />
    </SettingRow>
    <NumberSettingRow v-bind="props" name="seed" />
  </SettingsGroup>
  <SettingsGroup title="Frame">
    <SettingRow v-bind="rowOf('size')" label="Size" help="The effect is scaled to fit, unless it has a zoom.">
      <PairField
        label="Frame"
        kind="size"
        :value="settings.size ?? (settings.budget ? undefined : DEFAULT_FRAME_PX)"
        :fallback="DEFAULT_FRAME_PX"
        :begin="begin('size')"
      />
    </SettingRow>
    <NumberSettingRow v-bind="props" name="zoom" />
    <SettingRow
      v-bind="rowOf('pivot')"
      label="Pivot"
      help="Where the origin lies, from 0 to 1 across the frame."
    >
      <PairField
        label="Pivot"
        kind="share"
        :value="settings.pivot"
        :fallback="[0.5, 0.5]"
        :begin="begin('pivot')"
      />
    </SettingRow>
    <NumberSettingRow v-bind="props" name="border" />
  </SettingsGroup>
  <SettingsGroup title="Picture">
    <NumberSettingRow v-bind="props" name="supersample" />
    <NumberSettingRow v-bind="props" name="motionBlur" />
    <SettingRow v-bind="rowOf('alpha')" label="Alpha" help="How the sheets hold what covers and what glows.">
      <UiSelect
        label="Alpha"
        :choices="ALPHA_CHOICES"
        :titles="ALPHA_TITLES"
        :model-value="settings.alpha ?? 'auto'"
        @update:model-value="set('alpha', $event)"
      />
    </SettingRow>
    <SettingRow v-bind="rowOf('pixelArt')" label="Pixel art" help="Each pixel is solid or clear.">
      <UiCheckbox
        aria-label="Pixel art"
        :model-value="settings.pixelArt ?? false"
        @update:model-value="set('pixelArt', $event)"
      />
    </SettingRow>
  </SettingsGroup>
  <SettingsGroup title="Budget of a clip">
    <SettingRow v-bind="rowOf('budget')" label="Sheet" help="Frame size and count are chosen to fit on it.">
      <PairField
        label="Budget"
        kind="size"
        :value="settings.budget?.pageSize"
        :fallback="DEFAULT_PAGE_PX"
        :begin="beginBudget('pageSize')"
      />
    </SettingRow>
    <SettingRow v-bind="rowOf('budget')" label="Memory" help="Frame size and count are chosen to fit in it.">
      <NumberField
        label="Memory budget"
        unit="MiB"
        placeholder="No limit"
        :min="0.01"
        :value="settings.budget?.memoryMiB"
        :begin="beginBudget('memoryMiB')"
        @clear="changeOnce(beginBudget('memoryMiB'), undefined)"
      />
    </SettingRow>
  </SettingsGroup>
</template>
