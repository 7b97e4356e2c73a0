<script setup lang="ts">
import { computed } from 'vue';
import type { Vec2 } from '#shared/document/values';
import { minus, plus } from '#shared/geometry/vectors';
import { groupedBy } from '#shared/lookup';
import { familyOf } from '#shared/nodes/families';
import { followDrag } from '../ui/drag';
import { useGraphStore } from './graph-store';
import { rectsOf } from './notes/note-edits';
import { boundsOf, contains, rectOnCanvas } from './scene/geometry';
import { minimapOf } from './scene/minimap';
import { NODE_WIDTH_PX } from './scene/scene';
import type { ClientPoint, Stage } from './stage';

// It shows only while some of the graph is out of view, and so covers nothing needlessly.
const props = defineProps<{ stage: Stage }>();

const graph = useGraphStore();
const bounds = computed(() => boundsOf(rectsOf(graph.scene)));

const map = computed(() => minimapOf(bounds.value, props.stage.sizePx.value));

const inView = computed(() => {
  const { offset, scale } = props.stage.viewport.value;
  const [width, height] = props.stage.sizePx.value;
  return { x: -offset[0], y: -offset[1], width: width / scale, height: height / scale };
});

const isNeeded = computed(() => {
  if (!bounds.value) return false;
  const { x, y, width, height } = bounds.value;
  return !contains(inView.value, [x, y]) || !contains(inView.value, [x + width, y + height]);
});

/** One path a colour, however many nodes there are. */
const layers = computed(() =>
  [...groupedBy(graph.scene.nodes, ({ kind, selected }) => (selected ? '' : familyOf(kind)))].map(
    ([family, nodes]) => ({
      fill: family ? `var(--family-${CSS.escape(family)}, var(--border-strong))` : 'var(--accent)',
      path: nodes.map(({ at, height }) => `M${at}h${NODE_WIDTH_PX}v${height}h${-NODE_WIDTH_PX}z`).join(''),
    }),
  ),
);

/** The frame is carried from where it is gripped. A press elsewhere first brings its middle there. */
function press(event: PointerEvent): void {
  const { stage } = props;
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  const { offset, scale } = map.value;
  const toGraph = ({ clientX, clientY }: ClientPoint): Vec2 =>
    minus([(clientX - left) / scale, (clientY - top) / scale], offset);
  const before = stage.center();
  const grip: Vec2 = contains(inView.value, toGraph(event)) ? minus(before, toGraph(event)) : [0, 0];
  stage.focus();
  followDrag(
    event,
    () => ({
      move: (_, pointer) => stage.centerOn(plus(toGraph(pointer), grip)),
      revert: () => stage.centerOn(before),
    }),
    { slackPx: 0 },
  );
}
</script>

<template>
  <svg
    v-if="isNeeded"
    v-bind="map.size"
    role="img"
    aria-label="Minimap"
    @pointerdown.prevent="press"
    @mousedown.prevent
  >
    <g :transform="`scale(${map.scale}) translate(${map.offset})`">
      <path
        v-for="{ id, color, rect } in graph.scene.notes"
        :key="id"
        :d="`M${rect.x},${rect.y}h${rect.width}v${rect.height}h${-rect.width}z`"
        :style="{ fill: `var(--note-${color})`, opacity: 0.25 }"
      />
      <path v-for="{ fill, path } in layers" :key="fill" :d="path" :style="{ fill }" />
    </g>
    <rect v-bind="rectOnCanvas(inView, map)" rx="2" />
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  right: 8px;
  bottom: 8px;
  box-sizing: content-box;
  border: 1px solid var(--border-strong);
  border-radius: var(--radius);
  background: var(--surface-panel);
  cursor: grab;
  touch-action: none;
}
g {
  opacity: 0.7;
}
rect {
  fill: var(--text);
  fill-opacity: 0.1;
  stroke: var(--text);
}
</style>
