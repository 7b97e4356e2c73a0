<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed } from 'vue';
import { addPort, portNames, type PortSide } from '#shared/document/edits/subgraph-ports';
import { renameSubgraph, setSubgraphHelp } from '#shared/document/edits/subgraphs';
import { subgraphNameOf, usedName } from '#shared/document/graphs';
import { LIMITS } from '#shared/document/limits';
import { nameProblem } from '#shared/document/names';
import { own } from '#shared/lookup';
import { useDocumentStore } from '../../document/document-store';
import { useSelectionStore } from '../../document/selection-store';
import InspectorSection from '../../inspector/InspectorSection.vue';
import FormRow from '../../ui/FormRow.vue';
import IconButton from '../../ui/IconButton.vue';
import TextField from '../../ui/TextField.vue';
import UiButton from '../../ui/UiButton.vue';
import PortRow from './PortRow.vue';
import { enterSubgraph } from './subgraph-actions';

// Of a selected use it shows the name, and of the subgraph that has been entered the ports too.
const SIDES = [
  { side: 'inputs', title: 'Inputs', one: 'input' },
  { side: 'outputs', title: 'Outputs', one: 'output' },
] as const;

const document = useDocumentStore();
const selection = useSelectionStore();
const useId = computed(() => {
  const [id = '', ...others] = selection.nodeIds;
  return others.length === 0 && usedName(own(selection.graph?.nodes, id)) !== undefined ? id : undefined;
});
const name = computed(() =>
  useId.value === undefined
    ? subgraphNameOf(selection.graphIds.slice(1).at(-1))
    : usedName(selection.graph?.nodes[useId.value]),
);
const subgraph = computed(() =>
  name.value === undefined ? undefined : own(document.effect.subgraphs, name.value),
);

function add(to: string, side: PortSide): void {
  document.apply('Add port', addPort(to, side, { name: 'value', type: 'f32' }));
}
</script>

<template>
  <InspectorSection
    v-if="subgraph && name !== undefined"
    :title="useId === undefined ? 'Subgraph' : 'For all its uses'"
  >
    <FormRow label="Name">
      <TextField
        label="Subgraph name"
        :value="name"
        :problem-with="(text) => nameProblem(text, Object.keys(document.effect.subgraphs ?? {}))"
        @change="document.apply('Rename subgraph', renameSubgraph(name, $event))"
      />
    </FormRow>
    <FormRow label="Help" help="Shown in the node search, and for each use.">
      <TextField
        label="Subgraph help"
        placeholder="What it does"
        :value="subgraph.help ?? ''"
        @change="document.apply('Change help', setSubgraphHelp(name, $event))"
      />
    </FormRow>
    <FormRow v-if="useId !== undefined" label="Nodes, ports">
      <UiButton @click="enterSubgraph(useId)">Enter subgraph</UiButton>
    </FormRow>
    <template v-for="{ side, title, one } in useId === undefined ? SIDES : []" :key="side">
      <div class="side">
        <h4>{{ title }}</h4>
        <IconButton
          :icon="Plus"
          :label="`Add ${one}`"
          :disabled="portNames(subgraph, side).length >= LIMITS.ports"
          @click="add(name, side)"
        />
      </div>
      <ul v-if="subgraph[side]?.length" :aria-label="title">
        <PortRow
          v-for="(port, index) in subgraph[side]"
          :key="index"
          :address="{ subgraph: name, side, port: port.name }"
          :port="port"
          :names="portNames(subgraph, side)"
        />
      </ul>
      <p v-else class="hint">Drag a wire from a node's {{ one }} onto {{ title }} to make one.</p>
    </template>
  </InspectorSection>
</template>

<style scoped>
.side {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin: 4px calc(-4px - var(--control-height)) 0 0;
}
h4 {
  margin: 0;
  font-weight: 600;
}
</style>
