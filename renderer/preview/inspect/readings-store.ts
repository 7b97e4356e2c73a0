import { dequal } from 'dequal/lite';
import { defineStore } from 'pinia';
import { computed, reactive, ref, shallowRef } from 'vue';
import type { Effect } from '#shared/document/schema';
import type { EmitterPlace } from '#shared/engine/system-access';
import { isKeyed } from '#shared/ramps/keyed';
import { useSelectionStore } from '../../document/selection-store';
import { usePointerKnobs } from '../pointer-knobs';
import { NO_READINGS, type ParticleTable, type Readings, type Times, type Wanted } from './readings';

export const OVERLAY_TITLES = {
  velocity: 'Velocity vectors',
  forces: 'Force field',
  envelope: 'Opacity envelope',
  bounds: 'Bounds',
  overdraw: 'Overdraw',
  times: 'Time per system',
} as const;
export type Overlay = keyof typeof OVERLAY_TITLES;

/** What is to be measured in the preview, and what was. Overlays cost time, so a new window starts with none. */
export const useReadingsStore = defineStore('readings', () => {
  const selection = useSelectionStore();
  const pointer = usePointerKnobs();

  const overlays = reactive({
    velocity: false,
    forces: false,
    envelope: false,
    bounds: false,
    overdraw: false,
    times: false,
  });
  const isTableShown = ref(false);
  /** The number of the particle that the table points at. */
  const followed = ref<number>();
  const wanted = computed((): Omit<Wanted, 'isPlaying'> => ({
    ...overlays,
    table: isTableShown.value ? selection.systemId : undefined,
    followed: followed.value,
  }));

  const latest = shallowRef(NO_READINGS);
  const table = shallowRef<ParticleTable>();
  const times = shallowRef<Times>();
  /** It changes only when an emitter moves. */
  const places = shallowRef<Record<string, Omit<EmitterPlace, 'step'>>>({});

  function take(readings: Readings): void {
    latest.value = readings;
    table.value = Object.hasOwn(readings.emitters, wanted.value.table ?? '')
      ? (readings.table ?? table.value)
      : undefined;
    times.value = overlays.times ? (readings.times ?? times.value) : undefined;
    const now = Object.fromEntries(
      Object.entries(readings.emitters).map(([id, { at, from }]) => [id, { at, from }]),
    );
    if (!dequal(now, places.value)) places.value = now;
  }

  /** The file's knobs, or those of the latest frame while any is keyed or follows the pointer. */
  function knobsNow(saved: Effect['knobs'] = {}): Effect['knobs'] {
    const moving = Object.keys(saved).filter(
      (name) => isKeyed(saved[name]) || Object.hasOwn(pointer.bindings, name),
    );
    if (moving.length === 0) return saved;
    return {
      ...saved,
      ...Object.fromEntries(Object.entries(latest.value.knobs).filter(([name]) => moving.includes(name))),
    };
  }

  return {
    overlays,
    isTableShown,
    followed,
    wanted,
    latest,
    table,
    times,
    emitters: computed(() => new Map(Object.entries(places.value))),
    steps: computed(() => new Map(Object.entries(latest.value.emitters).map(([id, { step }]) => [id, step]))),
    seed: computed(() => latest.value.seed),
    take,
    knobsNow,
  };
});
