<script setup lang="ts">
import { computed, ref } from 'vue';
import { gradientInForce, type OptionAddress, optionAt } from '#shared/document/option-address';
import { boundKnob } from '#shared/document/schema';
import type { OptionSpec } from '#shared/nodes/options';
import type { Curve } from '#shared/ramps/curve';
import { useDocumentStore } from '../document/document-store';
import CurveEditor from '../ramps/CurveEditor.vue';
import GradientEditor from '../ramps/GradientEditor.vue';
import { beginGradientChange, gradientMenu, resetEntry } from '../ramps/ramp-actions';
import type { BeginChange } from '../ui/change';
import FormRow from '../ui/FormRow.vue';
import KnobLink from './KnobLink.vue';
import RowMenu from './RowMenu.vue';

// A curve or a gradient. Its editor goes under the label, where it has the inspector's whole width.
const props = defineProps<{
  address: OptionAddress;
  label: string;
  spec: OptionSpec;
  value: unknown;
  begin: BeginChange<unknown>;
}>();
const document = useDocumentStore();
const menuOpen = ref(false);

const gradient = computed(() =>
  props.spec.editor === 'gradient' ? gradientInForce(document.effect, props.address) : undefined,
);
const curve = computed(() => props.value as Curve);
const knob = computed(() => gradient.value && boundKnob(optionAt(document.effect, props.address)));
const menu = computed(() => (gradient.value ? gradientMenu(props.address) : [resetEntry(props.address)]));
</script>

<template>
  <div class="ramp-option" @contextmenu.prevent="menuOpen = true">
    <FormRow :label="label" :help="spec.help">
      <KnobLink v-if="knob !== undefined" :name="knob" />
      <RowMenu v-model:open="menuOpen" :label="label" :entries="() => menu" />
    </FormRow>
    <GradientEditor
      v-if="gradient"
      :label="`${label} editor`"
      :value="gradient"
      :begin="beginGradientChange(address)"
    />
    <CurveEditor v-else :label="`${label} editor`" :value="curve" :begin="begin" />
  </div>
</template>

<style scoped>
.ramp-option {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
}
</style>
