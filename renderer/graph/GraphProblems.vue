<script setup lang="ts">
import { CircleAlert, TriangleAlert } from '@lucide/vue';
import { computed, type CSSProperties } from 'vue';
import type { Diagnostic } from '#shared/compiler/diagnostic';
import type { Vec2 } from '#shared/document/values';
import { useGraphStore } from './graph-store';
import { overlaps, rectOnCanvas, type Viewport } from './scene/geometry';
import { nodeRect } from './scene/scene';

// Messages are page text and not canvas text, so that they stay readable however far the graph is zoomed out.
const props = defineProps<{ viewport: Viewport; sizePx: Vec2 }>();

const NOTE_WIDTH_PX = 250;
/** With less room than this under a node, its note goes above it. */
const NOTE_HEIGHT_PX = 76;
const GAP_PX = 5;
/** More would bury the graph. The rest keep their coloured outline, and show their note when selected. */
const MOST_NOTES = 4;

interface Note {
  readonly node?: string;
  readonly problems: readonly Diagnostic[];
  readonly style: CSSProperties;
}

const graph = useGraphStore();

const notes = computed((): Note[] => {
  const [width, height] = props.sizePx;
  const onNodes = graph.scene.nodes
    .filter(({ problems }) => problems.length > 0)
    .map((node) => ({ node, rect: rectOnCanvas(nodeRect(node), props.viewport) }))
    .filter(({ rect }) => overlaps(rect, { x: 0, y: 0, width, height }))
    .sort((a, b) => Number(a.node.selected) - Number(b.node.selected))
    .slice(-MOST_NOTES)
    .map(({ node, rect }): Note => {
      const below = rect.y + rect.height + GAP_PX;
      const side =
        below + NOTE_HEIGHT_PX < height ? { top: `${below}px` } : { bottom: `${height - rect.y + GAP_PX}px` };
      const left = Math.max(GAP_PX, Math.min(rect.x, width - NOTE_WIDTH_PX - GAP_PX));
      return {
        node: node.id,
        problems: node.problems,
        style: { ...side, left: `${left}px`, maxWidth: `${NOTE_WIDTH_PX}px` },
      };
    });
  const ofSystem = graph.problems.filter(({ node }) => node === undefined);
  return [...onNodes, { problems: ofSystem, style: { left: '8px', bottom: '8px', maxWidth: '60%' } }];
});
</script>

<template>
  <ul
    v-for="note in notes"
    :key="note.node ?? 0"
    class="note"
    :data-problems-of="note.node"
    :style="note.style"
  >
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
