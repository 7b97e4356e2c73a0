<script setup lang="ts">
import { PenLine } from '@lucide/vue';
import { onMounted, shallowRef, useTemplateRef } from 'vue';
import type { Vec2 } from '#shared/document/values';
import { useDocumentStore } from '../../document/document-store';
import { useSelectionStore } from '../../document/selection-store';
import { followDrag } from '../../ui/drag';
import { usePreviewStore } from '../preview-store';
import { useGizmoStore } from './gizmo-store';
import { pathData } from './svg-paths';

/** How far, on the screen, the kept points may stray from the stroke. It irons out a hand's tremor. */
const TOLERANCE_PX = 3;

const props = defineProps<{ worldPxOf: (event: MouseEvent) => Vec2 }>();
const document = useDocumentStore();
const selection = useSelectionStore();
const gizmos = useGizmoStore();
const preview = usePreviewStore();
const stroke = shallowRef<readonly Vec2[]>([]);
const pad = useTemplateRef('pad');
onMounted(() => pad.value?.focus());

function finish(): void {
  const figure = gizmos.drawable;
  const edit = figure?.points?.trace(stroke.value, TOLERANCE_PX / preview.camera.zoom);
  stroke.value = [];
  if (!figure || !edit) return;
  document.apply(`Draw ${figure.title.toLowerCase()}`, edit);
  // Its points show only while no node is selected.
  if (figure.route.length === 0) selection.select(selection.systemId);
  gizmos.isDrawing = false;
}

function draw(press: PointerEvent): void {
  followDrag(press, () => {
    stroke.value = [props.worldPxOf(press)];
    return {
      move: (_, event) => (stroke.value = [...stroke.value, props.worldPxOf(event)]),
      commit: finish,
      revert: () => (stroke.value = []),
    };
  });
}
</script>

<template>
  <div
    ref="pad"
    class="pen"
    tabindex="-1"
    @pointerdown.left="draw"
    @keydown.esc.prevent="gizmos.isDrawing = false"
  >
    <svg class="gizmo-layer" aria-hidden="true">
      <path :d="pathData([{ points: stroke, look: 'outline' }], preview.camera, 'outline')" />
    </svg>
    <p v-if="stroke.length === 0" class="floating" role="status">
      <PenLine /> Draw the {{ gizmos.drawable?.title.toLowerCase() }}. End where you began to close it.
      <span class="hint">Esc cancels</span>
    </p>
  </div>
</template>

<style scoped>
.pen {
  position: absolute;
  inset: 0;
  outline: none;
  cursor: crosshair;
}
path {
  fill: none;
  stroke: var(--accent);
  stroke-linejoin: round;
  stroke-width: 1.5;
}
p {
  position: absolute;
  top: 10px;
  left: 50%;
  display: flex;
  align-items: center;
  gap: 8px;
  padding: 5px 10px;
  white-space: nowrap;
  pointer-events: none;
  translate: -50%;
}
</style>
