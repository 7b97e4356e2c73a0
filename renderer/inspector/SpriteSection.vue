<script setup lang="ts">
import { Image, X } from '@lucide/vue';
import { computed } from 'vue';
import { specAt } from '#shared/document/address';
import { setBlend, setOnTop, setTexture } from '#shared/document/edits/systems';
import {
  BLEND_MODES,
  type BlendMode,
  isWire,
  ON_TOP,
  type OnTop,
  type System,
} from '#shared/document/schema';
import { DEFAULT_BLEND, DEFAULT_ON_TOP, SPRITE_SETTINGS } from '#shared/document/settings';
import { textureFile } from '#shared/document/texture-file';
import { own } from '#shared/lookup';
import { useDocumentStore } from '../document/document-store';
import { useFilesStore } from '../files/files-store';
import FormRow from '../ui/FormRow.vue';
import IconButton from '../ui/IconButton.vue';
import UiSelect from '../ui/UiSelect.vue';
import InspectorSection from './InspectorSection.vue';
import SpriteFrameRows from './SpriteFrameRows.vue';
import ValueRow from './ValueRow.vue';

const props = defineProps<{ system: System }>();
const document = useDocumentStore();
const files = useFilesStore();

const textureName = computed(() => props.system.sprite?.texture);
const texture = computed(() =>
  textureName.value === undefined ? undefined : own(document.effect.textures, textureName.value),
);
/** The Scale node's input, where a wire makes the size vary. */
const scale = computed(() => {
  const [node] =
    Object.entries(props.system.nodes).find(
      ([, each]) => each.kind === 'output.writeScale' && !each.bypass && isWire(each.in?.scale ?? 1),
    ) ?? [];
  const address = node === undefined ? undefined : { system: props.system.id, node, port: 'scale' };
  const spec = address && specAt(document.effect, address);
  return spec && { address, spec };
});
const blend = computed({
  get: () => props.system.blend ?? DEFAULT_BLEND,
  set: (chosen: BlendMode) => document.apply('Change blend', setBlend(props.system.id, chosen)),
});
const onTop = computed({
  get: () => props.system.onTop ?? DEFAULT_ON_TOP,
  set: (chosen: OnTop) => document.apply('Change drawing order', setOnTop(props.system.id, chosen)),
});

async function chooseTexture(): Promise<void> {
  const { id } = props.system;
  const file = await files.pickTexture();
  if (file !== undefined) document.apply('Change texture', setTexture(id, { file }));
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
    <ValueRow v-if="scale" label="Scaled by" v-bind="scale" />
    <FormRow
      label="Texture"
      help="An image, a sheet of frames or an atlas. Without one, particles are soft round dots."
    >
      <button
        type="button"
        class="field named"
        aria-label="Choose texture"
        :title="texture && textureFile(texture)"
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
    <SpriteFrameRows v-if="texture" :system="system" :texture="texture" />
  </InspectorSection>
</template>
