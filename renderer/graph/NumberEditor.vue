<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue';
import NumberField from '../ui/NumberField.vue';
import { useGraphStore } from './graph-store';
import { changeNumber, type InputAddress, limitsAt } from './node-values';
import type { Popup } from './popup';
import { moveInside, rectOnCanvas, shifted } from './scene/geometry';
import type { Stage } from './stage';

// A real text field, laid over the painted one for as long as the artist types.
const props = defineProps<{ address: InputAddress; component: number; stage: Stage }>();
const emit = defineEmits<{ close: []; open: [popup: Popup] }>();

const MIN_SIZE_PX = { width: 110, height: 22 };

const graph = useGraphStore();
const editor = useTemplateRef('editor');
const node = computed(() => graph.scene.nodes.find(({ id }) => id === props.address.node));
const numbers = computed(() => node.value?.fields.filter((field) => field.kind === 'number') ?? []);
const field = computed(() =>
  numbers.value.find(({ name, component }) => name === props.address.port && component === props.component),
);

const style = computed(() => {
  if (!node.value || !field.value) return undefined;
  const painted = rectOnCanvas(shifted(field.value.rect, node.value.at), props.stage.viewport.value);
  const width = Math.max(painted.width, MIN_SIZE_PX.width);
  const height = Math.max(painted.height, MIN_SIZE_PX.height);
  const wanted = { x: painted.x, y: painted.y + (painted.height - height) / 2, width, height };
  const [canvasWidth, canvasHeight] = props.stage.sizePx.value;
  const { x, y } = shifted(
    wanted,
    moveInside(wanted, { x: 0, y: 0, width: canvasWidth, height: canvasHeight }),
  );
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
});

function tab({ shiftKey }: KeyboardEvent): void {
  const next = field.value && numbers.value[numbers.value.indexOf(field.value) + (shiftKey ? -1 : 1)];
  props.stage.focus();
  if (next)
    emit('open', {
      kind: 'number',
      address: { ...props.address, port: next.name },
      component: next.component,
    });
}

onMounted(() => editor.value?.focus());
</script>

<template>
  <NumberField
    v-if="field"
    ref="editor"
    v-bind="limitsAt(address)"
    class="number-editor"
    :style="style"
    :label="field.label === field.name ? field.name : `${field.name} ${field.label}`"
    :value="field.value"
    :unit="field.unit"
    :begin="changeNumber(address, component)"
    @focusout="emit('close')"
    @keydown.tab.prevent="tab"
  />
</template>

<style scoped>
.number-editor {
  position: absolute;
}
</style>
