<script setup lang="ts">
import { CircleAlert, TriangleAlert } from '@lucide/vue';
import { computed, type CSSProperties } from 'vue';
import type { Diagnostic } from '#shared/compiler/diagnostic';
import type { Vec2 } from '#shared/document/values';
import { useGraphStore } from './graph-store';
import { overlaps, type Rect, rectOnCanvas, type Viewport } from './scene/geometry';
import { noteSpot } from './scene/note-spot';
import { nodeRect } from './scene/scene';

// Messages are page text and not canvas text, so that they stay readable however far the graph is zoomed out.
const props = defineProps<{ viewport: Viewport; sizePx: Vec2; hoveredNode: string | undefined }>();

const NOTE_WIDTH_PX = 250;
const MARGIN_PX = 6;
/** More would bury the graph. The rest keep their coloured outline, and show their note when selected. */
const MOST_NOTES = 4;

interface Note {
  readonly node: string;
  readonly problems: readonly Diagnostic[];
  readonly style: CSSProperties;
}

const graph = useGraphStore();
const hasProblems = computed(() => graph.scene.nodes.some(({ problems }) => problems.length > 0));

/** Close enough to choose a side by, without waiting for the page's layout. */
function guessHeightPx(problems: readonly Diagnostic[]): number {
  return problems.reduce(
    (sum, { message }) => sum + 12 + 15.4 * Math.min(8, Math.ceil(message.length / 38)),
    0,
  );
}

const notes = computed((): Note[] => {
  if (!hasProblems.value) return [];
  const [width, height] = props.sizePx;
  const area = { x: MARGIN_PX, y: MARGIN_PX, width: width - 2 * MARGIN_PX, height: height - 2 * MARGIN_PX };
  const inView = graph.scene.nodes
    .map((node) => ({ node, rect: rectOnCanvas(nodeRect(node), props.viewport) }))
    .filter(({ rect }) => overlaps(rect, area));
  const hovered = inView.find(({ node }) => node.id === props.hoveredNode);
  const taken: Rect[] = inView.map(({ rect }) => rect);

  return inView
    .filter(({ node }) => node.problems.length > 0)
    .sort((a, b) => Number(a.node.selected) - Number(b.node.selected))
    .slice(-MOST_NOTES)
    .map(({ node: { id, problems }, rect }): Note => {
      const spot = noteSpot(rect, [NOTE_WIDTH_PX, guessHeightPx(problems)], taken, area);
      taken.push(spot);
      const edge =
        spot.y < rect.y ? { bottom: `${height - spot.y - spot.height}px` } : { top: `${spot.y}px` };
      const inTheWay = hovered && hovered.node.id !== id && overlaps(spot, hovered.rect);
      const style = { ...edge, left: `${spot.x}px`, width: `${spot.width}px`, opacity: inTheWay ? 0.12 : 1 };
      return { node: id, problems, style };
    });
});
</script>

<template>
  <ul v-for="note in notes" :key="note.node" class="note" :data-problems-of="note.node" :style="note.style">
    <li v-for="({ severity, message }, index) in note.problems" :key="index" :class="severity">
      <component :is="severity === 'error' ? CircleAlert : TriangleAlert" :aria-label="severity" />
      <p>{{ message }}</p>
    </li>
  </ul>
</template>

<style scoped>
.note {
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
