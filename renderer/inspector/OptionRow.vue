<script setup lang="ts">
import { computed } from 'vue';
import { setOption } from '#shared/document/edits/graph';
import { isPointsSpec, type OptionSpec } from '#shared/nodes/options';
import { useDocumentStore } from '../document/document-store';
import { resetEntry } from '../ramps/ramp-actions';
import FormRow from '../ui/FormRow.vue';
import LinesField from '../ui/LinesField.vue';
import NumberField from '../ui/NumberField.vue';
import TextField from '../ui/TextField.vue';
import UiSelect from '../ui/UiSelect.vue';
import { labelOf } from './labels';
import ListOption from './ListOption.vue';
import PointsOption from './PointsOption.vue';
import RampOption from './RampOption.vue';
import RowMenu from './RowMenu.vue';
import SourceOption from './SourceOption.vue';
import TextureOption from './TextureOption.vue';

const props = defineProps<{
  systemId: string;
  nodeId: string;
  name: string;
  spec: OptionSpec;
  given: unknown;
}>();
const document = useDocumentStore();

const label = computed(() => labelOf(props.name));
/** A value that is not valid has an error on the node, and is edited from the default. */
const value = computed(() =>
  props.spec.fixFor(props.given) === undefined ? props.given : props.spec.default,
);
const begin = computed(() =>
  document.changeWith(`Change ${props.name}`, (next: unknown) =>
    setOption(props.systemId, props.nodeId, props.name, next),
  ),
);

function choose(next: unknown): void {
  document.apply(`Change ${props.name}`, setOption(props.systemId, props.nodeId, props.name, next));
}
</script>

<template>
  <RampOption
    v-if="spec.editor === 'curve' || spec.editor === 'gradient'"
    v-bind="{ label, spec, value, begin }"
    :address="{ system: systemId, node: nodeId, option: name }"
  />
  <SourceOption
    v-else-if="spec.editor === 'code'"
    v-bind="{ systemId, nodeId, name, label }"
    :value="String(value)"
  />
  <FormRow v-else :label="label" :help="spec.help">
    <UiSelect
      v-if="spec.editor === 'choice'"
      :label="label"
      :choices="spec.choices.map(String)"
      :model-value="String(given ?? spec.default)"
      @update:model-value="choose"
    />
    <NumberField v-else-if="spec.editor === 'number'" :label="label" :value="Number(value)" :begin="begin" />
    <PointsOption v-else-if="isPointsSpec(spec)" v-bind="{ systemId, nodeId, label, spec, value, begin }" />
    <TextureOption
      v-else-if="spec.editor === 'texture'"
      v-bind="{ systemId, nodeId, name }"
      :value="String(value)"
    />
    <LinesField
      v-else-if="spec.editor === 'lines'"
      hint="Shift+Enter starts a line"
      :label="label"
      :value="String(value)"
      :problem-with="spec.fixFor"
      @change="choose"
    />
    <ListOption v-else-if="spec.editor === 'list'" v-bind="{ label, spec, value }" @change="choose" />
    <TextField v-else :label="label" :value="String(value)" :problem-with="spec.fixFor" @change="choose" />
    <RowMenu
      v-if="spec.editor !== 'texture'"
      :label="label"
      :entries="() => [resetEntry({ system: systemId, node: nodeId, option: name })]"
    />
  </FormRow>
</template>
