<script setup lang="ts">
import { CircleAlert, TriangleAlert } from '@lucide/vue';
import { computed, type CSSProperties } from 'vue';
import type { Vec2 } from '#shared/document/values';
import { useGraphStore } from './graph-store';
import { type Callout, calloutsOf } from './scene/callouts';
import type { Viewport } from './scene/geometry';

// Messages are page text and not canvas text, so that they stay readable however far the graph is zoomed out.
const props = defineProps<{ viewport: Viewport; sizePx: Vec2; hoveredNode: string | undefined }>();

const graph = useGraphStore();
const hasProblems = computed(() => graph.scene.nodes.some(({ problems }) => problems.length > 0));

const callouts = computed(() =>
  hasProblems.value ? calloutsOf(graph.scene.nodes, props.viewport, props.sizePx, props.hoveredNode) : [],
);

function styleOf({ rect: { x, y, width, height }, isAbove, coversHovered }: Callout): CSSProperties {
  const edge = isAbove ? { bottom: `${props.sizePx[1] - y - height}px` } : { top: `${y}px` };
  return { ...edge, left: `${x}px`, width: `${width}px`, opacity: coversHovered ? 0.12 : 1 };
}
</script>

<template>
  <ul
    v-for="callout in callouts"
    :key="callout.node"
    class="callout"
    :data-problems-of="callout.node"
    :style="styleOf(callout)"
  >
    <li v-for="({ severity, message }, index) in callout.problems" :key="index" :class="severity">
      <component :is="severity === 'error' ? CircleAlert : TriangleAlert" :aria-label="severity" />
      <p>{{ message }}</p>
    </li>
  </ul>
</template>

<style scoped>
.callout {
  position: absolute;
  display: grid;
  gap: 2px;
  font-size: var(--font-size-small);
  pointer-events: none;
}
li {
  --severity: var(--error);
  display: flex;
  gap: 6px;
  padding: 4px 7px;
  border: 1px solid color-mix(in srgb, var(--severity) 50%, var(--surface-canvas));
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--severity) 14%, var(--surface-canvas));
}
.warning {
  --severity: var(--warning);
}
.lucide {
  margin-top: 1px;
  color: var(--severity);
}
p {
  max-height: 8lh;
  overflow: hidden;
  overflow-wrap: anywhere;
}
</style>
