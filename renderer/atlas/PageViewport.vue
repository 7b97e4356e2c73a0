<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef } from 'vue';
import type { Region } from '#shared/atlas/atlas';
import type { Vec2 } from '#shared/document/values';
import type { RgbaImage } from '#shared/image';
import { type Camera, dragged, panned, toScreen, zoomed } from '../preview/camera';
import { followDrag } from '../ui/drag';
import { useElementSize } from '../ui/element-size';
import ImageCanvas from '../ui/ImageCanvas.vue';
import { wheelZoom } from '../ui/wheel-zoom';
import { useAtlasSelection } from './atlas-selection-store';
import { outlinesOf, regionAt, zoomToFit } from './geometry';

const MARGIN_PX = 16;

const { page, regions } = defineProps<{ page: RgbaImage; regions: readonly Region[] }>();
const selection = useAtlasSelection();
const viewport = useTemplateRef('viewport');
const roomPx = useElementSize(viewport);
const hovered = ref<string>();

/** Until the artist moves it, the camera keeps the whole page in view. */
const moved = shallowRef<Camera>();
const camera = computed((): Camera => {
  const [width, height] = roomPx.value;
  const zoom = zoomToFit([page.width, page.height], [width - 2 * MARGIN_PX, height - 2 * MARGIN_PX]);
  return moved.value ?? { centerWorldPx: [page.width / 2, page.height / 2], zoom };
});

const pageStyle = computed(() => {
  const { zoom } = camera.value;
  const [left, top] = toScreen(camera.value, [0, 0]);
  return {
    left: `${Math.round(roomPx.value[0] / 2 + left)}px`,
    top: `${Math.round(roomPx.value[1] / 2 + top)}px`,
    width: `${page.width * zoom}px`,
    height: `${page.height * zoom}px`,
    imageRendering: zoom >= 1 ? ('pixelated' as const) : ('auto' as const),
  };
});
const outlines = computed(() => outlinesOf(regions));
const selectedOutlines = computed(() => outlinesOf(regions.filter(({ name }) => selection.chosen.has(name))));

function fromMiddlePx({ clientX, clientY }: MouseEvent): Vec2 {
  const { left, top, width, height } = viewport.value?.getBoundingClientRect() ?? new DOMRect();
  return [clientX - left - width / 2, clientY - top - height / 2];
}

const nameUnder = (event: MouseEvent): string | undefined =>
  regionAt(regions, dragged(camera.value, camera.value.centerWorldPx, fromMiddlePx(event)))?.name;

function press(event: PointerEvent): void {
  const start = camera.value;
  const name = nameUnder(event);
  followDrag(
    event,
    () => ({
      move: (offsetPx) => (moved.value = panned(start, offsetPx)),
      revert: () => (moved.value = start),
    }),
    { onClick: () => (name === undefined ? selection.select([]) : selection.click(name, event)) },
  );
}

function zoomBy(factor: number, aboutPx?: Vec2): void {
  moved.value = zoomed(camera.value, factor, aboutPx);
}

defineExpose({ zoomBy, fit: (): void => (moved.value = undefined), zoom: computed(() => camera.value.zoom) });
</script>

<template>
  <div
    ref="viewport"
    class="viewport"
    :title="hovered"
    @pointerdown="press"
    @pointermove="hovered = nameUnder($event)"
    @wheel.prevent="zoomBy(wheelZoom($event.deltaY), fromMiddlePx($event))"
    @contextmenu.prevent
  >
    <div class="page" :style="pageStyle">
      <ImageCanvas :image="page" role="img" aria-label="The packed page" />
      <svg :viewBox="`0 0 ${page.width} ${page.height}`" aria-hidden="true">
        <path :d="outlines" />
        <path class="selected" :d="selectedOutlines" />
      </svg>
    </div>
  </div>
</template>

<style scoped>
.viewport {
  position: absolute;
  inset: 0;
  overflow: clip;
}
.page {
  position: absolute;
  outline: 1px solid var(--border-strong);
  background: var(--checker-quiet) 0 0 / 16px 16px;
}
canvas,
svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}
path {
  fill: none;
  stroke: var(--port-vec2);
  stroke-opacity: 0.55;
  vector-effect: non-scaling-stroke;
  shape-rendering: crispEdges;
}
.selected {
  stroke: var(--accent);
  stroke-opacity: 1;
  stroke-width: 2;
}
</style>
