<script setup lang="ts">
import { EllipsisVertical } from '@lucide/vue';
import { computed } from 'vue';
import {
  movePort,
  type SubgraphPortAddress,
  removePort,
  renamePort,
  updatePort,
} from '#shared/document/edits/subgraph-ports';
import type { SubgraphPort } from '#shared/document/graph-schema';
import { portNameProblem } from '#shared/document/names';
import { type Literal, VALUE_TYPES } from '#shared/document/values';
import { portDefault } from '#shared/nodes/subgraphs';
import { useDocumentStore } from '../../document/document-store';
import FormRow from '../../ui/FormRow.vue';
import IconButton from '../../ui/IconButton.vue';
import type { MenuEntry } from '../../ui/menu';
import TextField from '../../ui/TextField.vue';
import UiMenu from '../../ui/UiMenu.vue';
import UiSelect from '../../ui/UiSelect.vue';
import ValueField from '../../ui/ValueField.vue';

/** `names` are those of all the ports on its side. */
const props = defineProps<{ address: SubgraphPortAddress; port: SubgraphPort; names: readonly string[] }>();
const document = useDocumentStore();

const entries = computed((): MenuEntry[] => {
  const { address, names } = props;
  const index = names.indexOf(address.port);
  const move = (places: number) => (): void =>
    document.apply('Reorder ports', movePort(address, index + places));
  return [
    { title: 'Move up', disabled: index === 0, run: move(-1) },
    { title: 'Move down', disabled: index === names.length - 1, run: move(1) },
    'separator',
    { title: 'Remove port', run: () => document.apply('Remove port', removePort(address)) },
  ];
});
const changeDefault = document.changeWith('Change default', (value: Literal) =>
  updatePort(props.address, { default: value }),
);
</script>

<template>
  <li :aria-label="port.name">
    <div class="identity">
      <i :style="{ background: `var(--port-${port.type})` }" />
      <TextField
        label="Port name"
        :value="port.name"
        :problem-with="(name) => portNameProblem(name, names)"
        @change="document.apply('Rename port', renamePort(address, $event))"
      />
      <UiSelect
        label="Port type"
        :choices="VALUE_TYPES"
        :model-value="port.type"
        @update:model-value="document.apply('Change type', updatePort(address, { type: $event }))"
      />
      <UiMenu :entries="entries">
        <IconButton :icon="EllipsisVertical" :label="`${port.name} options`" />
      </UiMenu>
    </div>
    <FormRow
      v-if="address.side === 'inputs'"
      class="default"
      label="Default"
      help="What a use has until it is given a value."
    >
      <ValueField
        label="Default"
        :type="port.type"
        :value="portDefault(port)"
        :unit="port.unit"
        :min="port.min"
        :max="port.max"
        :begin="changeDefault"
      />
    </FormRow>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
  margin-bottom: 4px;
}
.identity {
  display: grid;
  grid-template-columns: 8px minmax(0, 1fr) 70px auto;
  align-items: center;
  gap: 4px;
  margin-right: calc(-4px - var(--control-height));
}
.default :deep(> :first-child) {
  padding-left: 19px;
}
i {
  height: 8px;
  border-radius: 50%;
}
</style>
