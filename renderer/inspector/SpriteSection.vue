<script setup lang="ts">
import { Image, X } from '@lucide/vue';
import { computed } from 'vue';
import { setBlend, setOnTop, setPlayMode, setTexture } from '#shared/document/edits/systems';
import { LIMITS } from '#shared/document/limits';
import {
  BLEND_MODES,
  type BlendMode,
  ON_TOP,
  type OnTop,
  PLAY_MODES,
  type PlayMode,
  type System,
  type Texture,
} from '#shared/document/schema';
import { DEFAULT_BLEND, DEFAULT_ON_TOP, DEFAULT_PLAY_MODE, SPRITE_SETTINGS } from '#shared/document/settings';
import { own } from '#shared/lookup';
import { useDocumentStore } from '../document/document-store';
import { useFilesStore } from '../files/files-store';
import type { BeginChange } from '../ui/change';
import FormRow from '../ui/FormRow.vue';
import IconButton from '../ui/IconButton.vue';
import NumberField from '../ui/NumberField.vue';
import UiSelect from '../ui/UiSelect.vue';
import InspectorSection from './InspectorSection.vue';
import ValueRow from './ValueRow.vue';

const props = defineProps<{ system: System }>();
const document = useDocumentStore();
const files = useFilesStore();

const textureName = computed(() => props.system.sprite?.texture);
const texture = computed(() =>
  textureName.value === undefined ? undefined : own(document.effect.textures, textureName.value),
);
const frameCount = computed(() => (texture.value?.columns ?? 1) * (texture.value?.rows ?? 1));
const blend = computed({
  get: () => props.system.blend ?? DEFAULT_BLEND,
  set: (chosen: BlendMode) => document.apply('Change blend', setBlend(props.system.id, chosen)),
});
const onTop = computed({
  get: () => props.system.onTop ?? DEFAULT_ON_TOP,
  set: (chosen: OnTop) => document.apply('Change drawing order', setOnTop(props.system.id, chosen)),
});
const play = computed({
  get: () => props.system.sprite?.play ?? DEFAULT_PLAY_MODE,
  set: (chosen: PlayMode) => document.apply('Change play mode', setPlayMode(props.system.id, chosen)),
});

async function chooseTexture(): Promise<void> {
  const { id } = props.system;
  const file = await files.pickTexture();
  if (file !== undefined) document.apply('Change texture', setTexture(id, { file }));
}

function beginGrid({ file }: Texture, side: 'columns' | 'rows'): BeginChange<number> {
  return document.changeWith(`Change ${side}`, (count: number) =>
    setTexture(props.system.id, { file, [side]: count }),
  );
}
</script>

<template>
  <InspectorSection title="Sprite">
    <FormRow label="Blend" help="How particles mix with what is behind them.">
      <UiSelect v-model="blend" label="Blend" :choices="BLEND_MODES" />
    </FormRow>
    <FormRow label="On top" help="Which particles cover the others.">
      <UiSelect v-model="onTop" label="On top" :choices="ON_TOP" />
    </FormRow>
    <ValueRow
      label="Size"
      :address="{ system: system.id, sprite: 'size' }"
      :spec="SPRITE_SETTINGS.size"
      :when-absent="texture && SPRITE_SETTINGS.size.whenAbsent"
    />
    <FormRow
      label="Texture"
      help="An image, or a grid of frames. Without one, particles are soft round dots."
    >
      <button
        type="button"
        class="field texture"
        aria-label="Choose texture"
        :title="texture?.file"
        @click="chooseTexture"
      >
        <Image class="hint" />
        <span class="truncate" :class="{ hint: textureName === undefined }">{{
          textureName ?? 'soft dot'
        }}</span>
      </button>
      <IconButton
        v-if="textureName !== undefined"
        :icon="X"
        label="Remove texture"
        @click="document.apply('Remove texture', setTexture(system.id, undefined))"
      />
    </FormRow>
    <FormRow
      v-if="texture"
      label="Frames"
      help="How the image is divided into frames, which play row by row."
    >
      <NumberField
        label="Columns"
        unit="cols"
        whole
        :min="1"
        :max="LIMITS.frames"
        :value="texture.columns ?? 1"
        :begin="beginGrid(texture, 'columns')"
      />
      <NumberField
        label="Rows"
        unit="rows"
        whole
        :min="1"
        :max="LIMITS.frames"
        :value="texture.rows ?? 1"
        :begin="beginGrid(texture, 'rows')"
      />
    </FormRow>
    <template v-if="frameCount > 1">
      <FormRow
        label="Play"
        help="Loop repeats the frames, stretch spreads them over a life, and hold stops on the last."
      >
        <UiSelect v-model="play" label="Play mode" :choices="PLAY_MODES" />
      </FormRow>
      <ValueRow
        v-if="play !== 'stretch'"
        label="Frame rate"
        :address="{ system: system.id, sprite: 'fps' }"
        :spec="SPRITE_SETTINGS.fps"
      />
    </template>
  </InspectorSection>
</template>

<style scoped>
.texture {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
}
</style>
