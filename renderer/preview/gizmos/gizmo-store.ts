import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { withoutBypassed } from '#shared/compiler/bypass';
import { liveNodesOf } from '#shared/compiler/node-order';
import { type Instant, Probe } from '#shared/compiler/probe';
import { DEFAULT_STEP_RATE } from '#shared/document/settings';
import { useDocumentStore } from '../../document/document-store';
import { useSelectionStore } from '../../document/selection-store';
import { useFilesStore } from '../../files/files-store';
import { useReadingsStore } from '../inspect/readings-store';
import { usePointerKnobs } from '../pointer-knobs';
import { usePreviewStore } from '../preview-store';
import { pathFigure } from './emitter-figures';
import type { Figure } from './figure';
import { figureOfNode } from './node-figures';
import type { Setup } from './setup';

/** The gizmos of the selected system, as they are in the frame that the preview shows. */
export const useGizmoStore = defineStore('gizmos', () => {
  const document = useDocumentStore();
  const selection = useSelectionStore();
  const files = useFilesStore();
  const preview = usePreviewStore();
  const readings = useReadingsStore();
  const pointer = usePointerKnobs();

  /** A drag in the preview draws a line, in place of panning. */
  const isDrawing = ref(false);

  const compiled = computed(
    () => selection.system && document.program && withoutBypassed(selection.system, document.effect),
  );
  const probe = computed(() => compiled.value && new Probe(compiled.value, document.effect.knobs));
  const liveNodes = computed(() => (compiled.value ? liveNodesOf(compiled.value) : []));

  const setup = computed((): Setup | undefined => {
    const { effect } = document;
    const { system } = selection;
    if (!system) return undefined;
    const stepRate = document.program?.stepRate ?? DEFAULT_STEP_RATE;
    // Getters, so that only a gizmo that reads the time is worked out again with each frame.
    const instant: Instant = {
      stepRate,
      get knobs() {
        return readings.knobsNow(effect.knobs);
      },
      get step() {
        return readings.steps.get(system.id) ?? 0;
      },
      get seed() {
        return readings.seed;
      },
      get emitter() {
        return readings.emitters.get(system.id)?.at ?? preview.originWorldPx;
      },
      get previousEmitter() {
        return readings.emitters.get(system.id)?.from ?? preview.originWorldPx;
      },
    };
    return {
      effect,
      system,
      instant,
      images: files.images,
      timeSec: () => readings.stepCount / stepRate,
      originWorldPx: preview.originWorldPx,
      heldKnobs: Object.keys(pointer.bindings),
    };
  });

  const path = computed(() => setup.value && pathFigure(setup.value));
  /** A node that leads to no output shows only while it is selected. */
  const figures = computed((): Figure[] => {
    const [now, probing] = [setup.value, probe.value];
    if (!now || !probing) return [];
    const shown = new Set([...liveNodes.value, ...selection.nodeIds]);
    const ofNodes = Object.entries(now.system.nodes)
      .filter(([id, node]) => shown.has(id) && !node.bypass)
      .flatMap(([id, node]) => figureOfNode(now, probing, id, node) ?? []);
    return path.value ? [path.value, ...ofNodes] : ofNodes;
  });

  /** The path belongs to the system, and so stands out while no node is selected. */
  const isProminent = ({ node }: Figure): boolean =>
    node === undefined ? selection.nodeIds.length === 0 : selection.nodeIds.includes(node);
  /** What a stroke replaces: the points of a selected node, or else the path. */
  const drawable = computed(
    () => figures.value.find((figure) => figure.points && isProminent(figure)) ?? path.value,
  );

  watch([() => selection.systemId, () => document.loadCount], () => (isDrawing.value = false));

  return { isDrawing, probe, setup, figures, drawable, isProminent };
});
