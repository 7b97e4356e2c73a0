import { computed, type Ref, ref, type ShallowRef, shallowRef, watch } from 'vue';
import { useDocumentStore } from '../document/document-store';
import type { FrameLoop, FrameLoopOwner, TimeRange } from './frame-loop';

/** A rolled seed is short enough to note down. */
const ROLLED_SEEDS = 99_999;

/** Where the preview is in the effect's time, and how it moves through it. None of it is saved. */
export interface Transport {
  /** It moves with every frame, and is at a seek's target from the moment that is asked for. */
  readonly playheadSec: Ref<number>;
  /** How far a long seek has come. */
  readonly reachedSec: Ref<number | undefined>;
  readonly speed: Ref<number>;
  readonly loopRange: ShallowRef<TimeRange | undefined>;
  readonly seed: Ref<number>;
  /** These three pause. */
  readonly seek: (timeSec: number) => void;
  readonly step: () => void;
  readonly stepBack: () => void;
  readonly restart: () => void;
  readonly rollSeed: () => void;
}

/** Gives the store's part and the frame loop's. A new loop is to `seek` the playhead, which outlives the old one. */
export function useTransport(
  playing: Ref<boolean>,
  loop: () => FrameLoop | undefined,
): [Transport, Pick<FrameLoopOwner, 'pace' | 'onPlayhead'>] {
  const document = useDocumentStore();
  const playheadSec = ref(0);
  const reachedSec = ref<number>();
  const speed = ref(1);
  const loopRange = shallowRef<TimeRange>();
  const seed = ref(1);

  function goTo(timeSec: number): void {
    playheadSec.value = Math.max(timeSec, 0);
    loop()?.seek(timeSec);
  }
  function stepBy(steps: number): void {
    playing.value = false;
    loop()?.step(steps);
  }

  watch(seed, () => goTo(playing.value ? 0 : playheadSec.value), { flush: 'sync' });
  document.onLoad(() => {
    [speed.value, loopRange.value, seed.value] = [1, undefined, 1];
    goTo(0);
  });
  // A tab that was playing starts again, rather than take its time to catch up.
  const pausedAtSec = computed({ get: () => (playing.value ? 0 : playheadSec.value), set: goTo });
  document.keepPerTab(speed, loopRange, seed, pausedAtSec);

  const transport: Transport = {
    playheadSec,
    reachedSec,
    speed,
    loopRange,
    seed,
    seek(timeSec) {
      playing.value = false;
      goTo(timeSec);
    },
    step: () => stepBy(1),
    stepBack: () => stepBy(-1),
    restart: () => goTo(loopRange.value?.startSec ?? 0),
    // Adding to the old one means that it never comes up twice running.
    rollSeed: () =>
      (seed.value = ((seed.value + Math.floor(Math.random() * (ROLLED_SEEDS - 1))) % ROLLED_SEEDS) + 1),
  };
  return [
    transport,
    {
      pace: () => ({ speed: speed.value, loopRange: loopRange.value }),
      onPlayhead: (timeSec, reached) => ([playheadSec.value, reachedSec.value] = [timeSec, reached]),
    },
  ];
}
