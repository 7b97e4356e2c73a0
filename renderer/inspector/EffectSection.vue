<script setup lang="ts">
import { computed } from 'vue';
import { inputAt } from '#shared/document/address';
import { renameEffect, setFocus, setLight } from '#shared/document/edits/systems';
import { DEFAULT_LIGHT, GLOW_SETTINGS } from '#shared/document/settings';
import type { Literal, Vec2 } from '#shared/document/values';
import { type Light, LIGHTS } from '#shared/light';
import { useDocumentStore } from '../document/document-store';
import FormRow from '../ui/FormRow.vue';
import TextField from '../ui/TextField.vue';
import UiSelect from '../ui/UiSelect.vue';
import ValueField from '../ui/ValueField.vue';
import InspectorSection from './InspectorSection.vue';
import ValueRow from './ValueRow.vue';

const document = useDocumentStore();
const mayGlow = computed(() => Boolean(inputAt(document.effect, { glow: 'strength' })));
const light = computed({
  get: () => document.effect.light ?? DEFAULT_LIGHT,
  set: (chosen: Light) => document.apply('Change light', setLight(chosen)),
});
const beginFocus = document.changeWith('Change focus', (point: Literal) => setFocus(point as Vec2));
</script>

<template>
  <InspectorSection title="Effect">
    <FormRow label="Name" help="What the effect is called, whatever its file's name.">
      <TextField
        label="Effect name"
        placeholder="unnamed"
        :value="document.effect.name ?? ''"
        @change="document.apply('Rename effect', renameEffect($event))"
      />
    </FormRow>
    <FormRow
      label="Focus"
      help="The point that the preview and the stage put in their middle. A game and an export go by the origin."
    >
      <ValueField
        type="vec2"
        label="Focus"
        unit="px"
        :value="document.effect.focus ?? [0, 0]"
        :begin="beginFocus"
      />
    </FormRow>
    <FormRow
      label="Light"
      help="What colours blend as: sRGB as in most 2D engines, or linear as in Unity and Unreal."
    >
      <UiSelect v-model="light" label="Light" :choices="LIGHTS" :titles="{ srgb: 'sRGB' }" />
    </FormRow>
    <ValueRow label="Glow" :address="{ glow: 'strength' }" :spec="GLOW_SETTINGS.strength" />
    <template v-if="mayGlow">
      <ValueRow label="Glow radius" :address="{ glow: 'radius' }" :spec="GLOW_SETTINGS.radius" />
      <ValueRow label="Threshold" :address="{ glow: 'threshold' }" :spec="GLOW_SETTINGS.threshold" />
    </template>
  </InspectorSection>
</template>
