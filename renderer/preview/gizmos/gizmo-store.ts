import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Instant } from '#shared/compiler/probe';
import type { Effect } from '#shared/document/schema';
import { findSystem } from '#shared/document/address';
import { DEFAULT_STEP_RATE } from '#shared/document/settings';
import { useDocumentStore } from '../../document/document-store';
import { useSelectionStore } from '../../document/selection-store';
import { useFilesStore } from '../../files/files-store';
import { useKnobKeying } from '../../timeline/knob-keying';
import { useReadingsStore } from '../inspect/readings-store';
import { usePointerKnobs } from '../pointer-knobs';
import { usePreviewStore } from '../preview-store';
import { pathFigure } from './emitter-figures';
import type { Figure } from './figure';
import { figureOfNode } from './node-figures';
import { probeSystem } from './probed-system';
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

  /** A whole gesture sets one key of a knob, whatever the playhead does meanwhile. */
  const keyTimesSec = new Map<string, number>();
  function keyTimeSec(knob: string): number {
    const timeSec = keyTimesSec.get(knob) ?? useKnobKeying().holdPlayheadFor(knob);
    keyTimesSec.set(knob, timeSec);
    return timeSec;
  }

  /** The effect as it was last compiled, which a move of nodes leaves alone. */
  const compiled = shallowRef<Effect>(document.effect);
  watch(
    () => [document.program, document.diagnostics],
    () => (compiled.value = document.effect),
  );
  const shownSystem = computed(() => findSystem(compiled.value, selection.systemId ?? ''));
  const hasPlayed = computed(() => document.program !== undefined);
  const probed = computed(() =>
    shownSystem.value && hasPlayed.value ? probeSystem(compiled.value, shownSystem.value) : undefined,
  );

  const setup = computed((): Setup | undefined => {
    const [effect, system] = [compiled.value, shownSystem.value];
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
      keyTimeSec,
      originWorldPx: preview.originWorldPx,
      heldKnobs: Object.keys(pointer.bindings),
    };
  });

  const path = computed(() => setup.value && pathFigure(setup.value));
  /** The path belongs to the system, and so stands out while no node is selected. */
  const isProminent = ({ route }: Pick<Figure, 'route'>): boolean =>
    route.length === 0 ? selection.nodeIds.length === 0 : selection.covers(route);

  /** A node that leads to no output shows only while it is selected. */
  const figures = computed((): Figure[] => {
    const [now, system] = [setup.value, probed.value];
    if (!now || !system) return [];
    const ofNodes = system.nodes
      .filter((each) => each.isLive || isProminent(each))
      .flatMap((each) => figureOfNode(now, system.probe, each) ?? []);
    return path.value ? [path.value, ...ofNodes] : ofNodes;
  });

  /** A node further in than the graph that is shown is selected by the use that leads to it. */
  function select({ route }: Figure, adds: boolean): void {
    const { path: uses } = selection;
    const id = uses.every((use, depth) => route[depth] === use) ? route[uses.length] : undefined;
    if (id === undefined) selection.select(selection.systemId, route.slice(0, 1));
    else selection.nodeIds = [...(adds ? selection.nodeIds.filter((other) => other !== id) : []), id];
  }

  /** What a stroke replaces: the points of a selected node, or else the path. */
  const drawable = computed(
    () => figures.value.find((figure) => figure.points && isProminent(figure)) ?? path.value,
  );

  watch([() => selection.systemId, () => document.loadCount], () => (isDrawing.value = false));

  return {
    isDrawing,
    probe: computed(() => probed.value?.probe),
    setup,
    figures,
    drawable,
    isProminent,
    select,
    beginGesture: (): void => keyTimesSec.clear(),
  };
});
