<script setup lang="ts">
import { computed } from 'vue';
import { inputAt } from '#shared/document/address';
import { renameEffect } from '#shared/document/edits/systems';
import { GLOW_SETTINGS } from '#shared/document/settings';
import { useDocumentStore } from '../document/document-store';
import FormRow from '../ui/FormRow.vue';
import TextField from '../ui/TextField.vue';
import InspectorSection from './InspectorSection.vue';
import ValueRow from './ValueRow.vue';

const document = useDocumentStore();
const mayGlow = computed(() => Boolean(inputAt(document.effect, { glow: 'strength' })));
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
    <ValueRow label="Glow" :address="{ glow: 'strength' }" :spec="GLOW_SETTINGS.strength" />
    <template v-if="mayGlow">
      <ValueRow label="Glow radius" :address="{ glow: 'radius' }" :spec="GLOW_SETTINGS.radius" />
      <ValueRow label="Threshold" :address="{ glow: 'threshold' }" :spec="GLOW_SETTINGS.threshold" />
    </template>
  </InspectorSection>
</template>
