import { defineStore } from 'pinia';
import { computed, ref, shallowRef } from 'vue';
import { clamp } from '#shared/clamp';
import { DEFAULT_STEP_RATE } from '#shared/document/settings';
import { isKeyed, keysOfKnob } from '#shared/ramps/keyed';
import { useDocumentStore } from '../document/document-store';
import { usePreviewStore } from '../preview/preview-store';
import { barOf, lengthToShowSec } from './emitter-lane';
import {
  holds,
  LAST_SEC,
  revealing,
  scrolledTo,
  snapped,
  ticksOf,
  type TimeView,
  zoomedAbout,
} from './time-view';

/** What the timeline shows, and how a place in it becomes a time. None of it is saved. */
export const useTimelineStore = defineStore('timeline', () => {
  const document = useDocumentStore();
  const preview = usePreviewStore();
  const view = shallowRef<TimeView>({ startSec: 0, spanSec: 1 });
  const widthPx = ref(1);

  const endSec = computed(() => view.value.startSec + view.value.spanSec);
  const secPerPx = computed(() => view.value.spanSec / widthPx.value);
  const stepRate = computed(() => document.program?.stepRate ?? DEFAULT_STEP_RATE);
  /** Those of the last working program, so that a lane never has to draw faulty keys. */
  const keyedKnobs = computed(() =>
    Object.entries(document.program?.knobs ?? {}).flatMap(([name, knob]) =>
      isKeyed(knob) ? [{ name, knob }] : [],
    ),
  );

  const xPxOf = (timeSec: number): number => (timeSec - view.value.startSec) / secPerPx.value;
  const secAt = (xPx: number): number => view.value.startSec + xPx * secPerPx.value;
  const onStep = (timeSec: number): number =>
    Math.round(clamp(timeSec, 0, LAST_SEC) * stepRate.value) / stepRate.value;

  function fit(): void {
    view.value = scrolledTo(
      0,
      Math.min(Math.max(lengthToShowSec(document.program), preview.loopRange?.endSec ?? 0), LAST_SEC),
    );
  }

  function zoom(factor: number, aboutSec?: number): void {
    const center = holds(view.value, preview.playheadSec) ? preview.playheadSec : view.value.startSec;
    view.value = zoomedAbout(view.value, factor, aboutSec ?? center);
  }

  function goTo(timeSec: number): void {
    preview.seek(onStep(timeSec));
    view.value = revealing(view.value, preview.playheadSec);
  }

  /** Every key, and both ends of every bar. */
  function landmarksSec(): number[] {
    const { program } = document;
    const bars = program?.systems.map((system) => barOf(system, program)) ?? [];
    const keysSec = keyedKnobs.value.flatMap(({ knob }) => keysOfKnob(knob).map(({ time }) => time));
    return [...keysSec, ...bars.flatMap((bar) => [bar.startSec, bar.endSec])].filter(Number.isFinite);
  }

  /** For one drag: where something that began at `fromSec` lands. Alt turns snapping off. */
  function dragFrom(fromSec: number): (offsetPx: number, event: PointerEvent) => number {
    const magnets = [...landmarksSec(), ...(preview.playing ? [] : [preview.playheadSec])].filter(
      (sec) => Math.abs(sec - fromSec) > secPerPx.value,
    );
    return (offsetPx, { altKey }) => {
      const timeSec = fromSec + offsetPx * secPerPx.value;
      return altKey ? timeSec : snapped(timeSec, secPerPx.value, magnets);
    };
  }

  /** Moves one end of the loop range, which stays at least a step long. */
  function setLoopEnd(end: 'startSec' | 'endSec', timeSec: number): void {
    const stepSec = 1 / stepRate.value;
    const range = preview.loopRange ?? { startSec: 0, endSec: lengthToShowSec(document.program) };
    const at = onStep(timeSec);
    preview.loopRange =
      end === 'startSec'
        ? { startSec: at, endSec: Math.max(range.endSec, at + stepSec) }
        : { startSec: Math.max(Math.min(range.startSec, at - stepSec), 0), endSec: Math.max(at, stepSec) };
  }

  fit();
  document.onLoad(fit);
  document.keepPerTab(view);

  return {
    view,
    widthPx,
    endSec,
    secPerPx,
    stepRate,
    keyedKnobs,
    ticksSec: computed(() => ticksOf(view.value, widthPx.value)),
    xPxOf,
    secAt,
    onStep,
    fit,
    zoom,
    goTo,
    landmarksSec,
    dragFrom,
    setLoopEnd,
  };
});
