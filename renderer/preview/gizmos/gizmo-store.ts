import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { withoutBypassed } from '#shared/compiler/bypass';
import { flatten } from '#shared/compiler/flatten';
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

  const flat = computed(
    () => selection.system && document.program && flatten(document.effect, selection.system),
  );
  const compiled = computed(
    () =>
      selection.system &&
      flat.value &&
      withoutBypassed({ ...selection.system, nodes: flat.value.nodes }, document.effect),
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
    const live = new Set(liveNodes.value);
    const pathOf = (id: string): readonly string[] => flat.value?.paths.get(id) ?? [id];
    const ofNodes = Object.entries(flat.value?.nodes ?? {})
      .filter(([id, node]) => (live.has(id) || selection.covers(pathOf(id))) && !node.bypass)
      .flatMap(([id, node]) => figureOfNode(now, probing, id, node, pathOf(id)) ?? []);
    return path.value ? [path.value, ...ofNodes] : ofNodes;
  });

  /** The path belongs to the system, and so stands out while no node is selected. */
  const isProminent = ({ nodePath }: Figure): boolean =>
    nodePath ? selection.covers(nodePath) : selection.nodeIds.length === 0;
  /** What a stroke replaces: the points of a selected node, or else the path. */
  const drawable = computed(
    () => figures.value.find((figure) => figure.points && isProminent(figure)) ?? path.value,
  );

  watch([() => selection.systemId, () => document.loadCount], () => (isDrawing.value = false));

  return { isDrawing, probe, setup, figures, drawable, isProminent };
});
