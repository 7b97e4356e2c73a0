<script setup lang="ts">
import { computed } from 'vue';
import { setGradientKnob } from '#shared/document/edits/knobs';
import type { GradientKnob } from '#shared/document/schema';
import { type Gradient, isGradient, stopsOf } from '#shared/ramps/gradient';
import { useDocumentStore } from '../document/document-store';
import { gradientBackground } from '../ramps/gradient-edits';
import GradientEditor from '../ramps/GradientEditor.vue';
import { useKnobPanelStore } from './knob-panel-store';
import { NEW_GRADIENT } from './knob-rules';

const props = defineProps<{ name: string; knob: GradientKnob; expanded: boolean }>();
const document = useDocumentStore();
const panel = useKnobPanelStore();

/** A faulty gradient is listed as a problem; here it reads as a new one, so that an edit repairs it. */
const gradient = computed(() => (isGradient(props.knob.value) ? props.knob.value : NEW_GRADIENT));
const begin = computed(() =>
  document.changeWith(`Change ${props.name}`, (value: Gradient) => setGradientKnob(props.name, value)),
);
</script>

<template>
  <GradientEditor v-if="expanded" class="editor" :label="`${name} editor`" :value="gradient" :begin="begin" />
  <button
    v-else
    type="button"
    class="field"
    :aria-label="`Edit ${name}`"
    :style="{ background: gradientBackground(stopsOf(gradient)) }"
    @click="panel.expanded = name"
  />
</template>

<style scoped>
.editor {
  grid-column: 1 / -1;
  margin-left: 16px;
}
</style>
