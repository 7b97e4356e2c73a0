<script setup lang="ts">
import { Cable } from '@lucide/vue';
import { computed, ref } from 'vue';
import { findNode, inputAt, literalAt, parseWire, type ValueAddress } from '#shared/document/address';
import { setValue } from '#shared/document/edits/values';
import { isKnobRef, isWire } from '#shared/document/schema';
import type { ValueSpec } from '#shared/document/settings';
import { literalComponents, literalType } from '#shared/document/values';
import { definitionIn } from '#shared/nodes/subgraphs';
import { useDocumentStore } from '../document/document-store';
import { beginValueChange } from '../document/value-change';
import { valueMenu } from '../knobs/knob-actions';
import { useKnobKeying } from '../timeline/knob-keying';
import FormRow from '../ui/FormRow.vue';
import NumberField from '../ui/NumberField.vue';
import ValueField from '../ui/ValueField.vue';
import KnobLink from './KnobLink.vue';
import { labelOf } from './labels';
import QuickActions from './QuickActions.vue';
import { useRowHover } from './row-hover';
import RowMenu from './RowMenu.vue';
import { goToSource } from './value-actions';

const props = defineProps<{
  label: string;
  address: ValueAddress;
  spec: ValueSpec;
  /** For a number whose absence has a meaning of its own: that meaning. */
  whenAbsent?: string;
}>();

const document = useDocumentStore();
const keying = useKnobKeying();
const menuOpen = ref(false);
const { isHovered, listeners } = useRowHover();

const input = computed(() => inputAt(document.effect, props.address));
const literal = computed(() => literalAt(keying.effectNow, props.address));
const type = computed(
  () => props.spec.types.find((taken) => taken === literalType(literal.value)) ?? props.spec.types[0],
);
/** The title of the node that feeds it, with the port if that node has several. */
const source = computed(() => {
  const { address } = props;
  if (input.value === undefined || !isWire(input.value) || !('node' in address)) return undefined;
  const { node, port } = parseWire(input.value);
  const definition = definitionIn(
    document.effect,
    address.system,
    findNode(document.effect, address.system, node),
  );
  if (!definition) return input.value.from;
  return Object.keys(definition.outputs).length > 1
    ? `${definition.title} › ${labelOf(port)}`
    : definition.title;
});
const field = computed(() => {
  const { unit, min, max, whole } = props.spec;
  return { label: props.label, begin: beginValueChange(props.address), unit, min, max, whole };
});
</script>

<template>
  <FormRow
    :label="label"
    :help="spec.help"
    :class="{ hovered: isHovered }"
    v-on="listeners"
    @contextmenu.prevent="menuOpen = true"
  >
    <button
      v-if="input !== undefined && isWire(input)"
      type="button"
      class="field named link"
      :title="`From ${input.from}. Click to select that node.`"
      @click="goToSource(address)"
    >
      <Cable /> <span class="truncate">{{ source }}</span>
    </button>
    <KnobLink v-else-if="input !== undefined && isKnobRef(input)" :name="input.knob" />
    <NumberField
      v-else-if="type === 'f32'"
      v-bind="field"
      :value="whenAbsent && input === undefined ? undefined : literalComponents(literal)[0]"
      :placeholder="whenAbsent"
      @clear="document.apply('Reset to default', setValue(address, undefined))"
    />
    <ValueField v-else v-bind="field" :type="type" :value="literal" />
    <RowMenu v-model:open="menuOpen" :label="label" :entries="() => valueMenu(address)" />
    <QuickActions v-if="isHovered" :address="address" />
  </FormRow>
</template>

<style scoped>
.hovered {
  anchor-name: --hovered-row;
}
</style>
