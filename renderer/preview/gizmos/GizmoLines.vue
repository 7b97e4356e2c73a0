<script setup lang="ts">
import { computed } from 'vue';
import { usePreviewStore } from '../preview-store';
import type { Figure } from './figure';
import { useGizmoStore } from './gizmo-store';
import { pathData } from './svg-paths';

/** A press on a line may yet become a pan, which is the viewport's to follow. */
const emit = defineEmits<{ press: [event: PointerEvent, onClick: () => void] }>();
const gizmos = useGizmoStore();
const preview = usePreviewStore();

const drawn = computed(() =>
  gizmos.figures
    .filter(({ lines }) => lines.length > 0)
    .map((figure) => ({
      figure,
      isProminent: gizmos.isProminent(figure),
      outline: pathData(figure.lines, preview.camera, 'outline', 'arrow'),
      guides: pathData(figure.lines, preview.camera, 'guide'),
      dots: pathData(figure.lines, preview.camera, 'dots'),
    })),
);

function press(event: PointerEvent, figure: Figure): void {
  emit('press', event, () => gizmos.select(figure, event.shiftKey));
}
</script>

<template>
  <svg class="gizmo-layer" aria-hidden="true">
    <g
      v-for="{ figure, isProminent, outline, guides, dots } in drawn"
      :key="JSON.stringify(figure.route)"
      :class="{ prominent: isProminent, varies: figure.varies }"
      @pointerdown="press($event, figure)"
    >
      <title>{{ figure.title }}{{ figure.varies ? ', as it is for one particle' : '' }}</title>
      <path class="shade" :d="outline" />
      <path class="guides" :d="guides" />
      <path class="outline" :d="outline" />
      <path class="dots" :d="dots" />
      <path class="target" :d="outline + dots" />
    </g>
  </svg>
</template>

<style scoped>
/* The effect is the only bright thing: what is not selected shows only while the pointer is near. */
g {
  color: var(--text-muted);
  opacity: 0;
  transition: opacity 0.15s;
}
:hover > svg > g {
  opacity: 0.4;
}
svg > g:hover {
  color: var(--text);
  opacity: 0.9;
}
svg > g.prominent.prominent {
  color: var(--gizmo);
  opacity: 1;
}
path {
  fill: none;
  stroke: currentcolor;
  stroke-linecap: round;
  stroke-linejoin: round;
}
.shade {
  stroke: var(--scrim);
  stroke-width: 3;
  opacity: 0.6;
}
.guides {
  opacity: 0.5;
}
.varies .outline {
  stroke-dasharray: 4 4;
}
.dots {
  stroke-width: 4;
}
.target {
  stroke: transparent;
  stroke-width: 10;
  cursor: pointer;
  pointer-events: stroke;
}
</style>
