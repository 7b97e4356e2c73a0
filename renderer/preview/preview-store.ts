import { dequal } from 'dequal/lite';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Vec2 } from '#shared/document/values';
import type { Backend } from '#shared/engine/backend';
import { useDocumentStore } from '../document/document-store';
import { useFilesStore } from '../files/files-store';
import { isWindowHidden } from '../frame/window-hidden';
import { useGalleryStore } from '../gallery/gallery-store';
import { messageOf } from '../files/message-of';
import { useDockStore } from '../dock/dock-store';
import { useNotices } from '../ui/notices';
import { useBackdropStore } from './backdrop/backdrop-store';
import { fitted, homeCamera } from './camera';
import { CpuPreviewEngine } from './cpu/cpu-preview-engine';
import { type Figures, FrameLoop } from './frame-loop';
import { GpuPreviewEngine } from './gpu-preview-engine';
import { useHandStore } from './hand-store';
import type { Readings } from './inspect/readings';
import { useReadingsStore } from './inspect/readings-store';
import { withPlaceholders } from './placeholder';
import { usePointerKnobs } from './pointer-knobs';
import type { PreviewEngine, Scene } from './preview-engine';
import { useSoloAndMute } from './solo-and-mute';
import { useTransport } from './transport';

/** `stopped`: even the CPU back end failed, so the preview waits to be asked before another try. */
export type PreviewStatus = 'starting' | 'running' | 'stopped';

const NO_FIGURES: Figures = { timeSec: 0, frameMs: 0, counts: {} };
const MOST_LOSSES = 3;
const LOSS_WINDOW_MS = 30_000;

/** Keeps a frame loop playing the open effect. The loop and its GPU objects stay out of Vue's reactivity. */
export const usePreviewStore = defineStore('preview', () => {
  const document = useDocumentStore();
  const files = useFilesStore();
  const dock = useDockStore();
  const gallery = useGalleryStore();
  const isInView = computed(() => dock.isShown('preview') && !gallery.isOpen && !isWindowHidden.value);

  const status = ref<PreviewStatus>('starting');
  /** A canvas keeps its first kind of context, so the viewport answers a change with a new one, and `start`. */
  const backendKind = ref<Backend['kind']>('gpu');
  const adapterName = ref<string>();
  /** Why the engine could not take the newest program. */
  const failure = ref<string>();
  const playing = ref(true);
  const figures = shallowRef(NO_FIGURES);
  const camera = shallowRef(homeCamera(document.effect.focus));
  /** The camera waits for a frame that has measured its bounds. */
  const isFitting = ref(false);
  const originWorldPx = shallowRef<Vec2>([0, 0]);
  const surface = shallowRef({ sizeDevicePx: [1, 1] as Vec2, pixelRatio: 1 });
  const audition = useSoloAndMute();
  const [transport, timekeeping] = useTransport(playing, () => loop);
  const pointer = usePointerKnobs();
  const hand = useHandStore();

  const backdrops = useBackdropStore();
  const readings = useReadingsStore();
  const scene = computed((): Scene => ({
    sizeDevicePx: surface.value.sizeDevicePx,
    centerWorldPx: camera.value.centerWorldPx,
    devicePxPerWorldPx: camera.value.zoom * surface.value.pixelRatio,
    originWorldPx: originWorldPx.value,
    seed: transport.seed.value,
    heldKnobs: pointer.held,
    hand: hand.now,
    background: backdrops.background,
    backdrop: backdrops.tiledFor(camera.value, surface.value),
    wanted: {
      ...readings.wanted,
      bounds: readings.wanted.bounds || isFitting.value,
      isPlaying: playing.value,
    },
    hiddenSystems: audition.hiddenSystems.value,
  }));

  let loop: FrameLoop | undefined;
  let lossTimesMs: number[] = [];

  function fail(error: unknown): void {
    failure.value = messageOf(error);
  }

  function showProgram(): void {
    const { program } = document;
    const showing = loop;
    failure.value = undefined;
    // Without its mask, a burst would be born at a point and stay wrong.
    if (!program || files.imagesPending) return;
    showing?.show(...withPlaceholders(program, files.images)).catch((error: unknown) => {
      if (showing === loop && program === document.program) fail(error);
    });
  }

  function takeReadings(latest: Readings): void {
    readings.take(latest);
    if (!isFitting.value || !('bounds' in latest)) return;
    isFitting.value = false;
    if (latest.bounds) camera.value = fitted(latest.bounds, surface.value);
    else useNotices().info('No particle is alive at this instant, so there is nothing to fit.');
  }

  function openEngine(canvas: HTMLCanvasElement): Promise<PreviewEngine | undefined> {
    if (backendKind.value === 'gpu') return GpuPreviewEngine.open(canvas);
    return CpuPreviewEngine.open(canvas, { onPictureLost: () => loop?.redraw() });
  }

  async function start(canvas: HTMLCanvasElement): Promise<void> {
    status.value = 'starting';
    const engine = await openEngine(canvas).catch(fail);
    adapterName.value = engine?.adapterName;
    if (!engine) return giveUpBackend();
    status.value = 'running';
    const started = new FrameLoop(engine, {
      scene: () => scene.value,
      isPlaying: () => playing.value && isInView.value,
      ...timekeeping,
      onFigures(latest) {
        figures.value = latest;
        adapterName.value = engine.adapterName;
      },
      onReadings: takeReadings,
      onFailure: fail,
    });
    loop = started;
    started.seek(transport.playheadSec.value, false);
    showProgram();
    void engine.lost.then(() => loop === started && recover(canvas));
  }

  function recover(canvas: HTMLCanvasElement): void {
    stop();
    const nowMs = performance.now();
    lossTimesMs = [...lossTimesMs.filter((atMs) => nowMs - atMs < LOSS_WINDOW_MS), nowMs];
    if (lossTimesMs.length < MOST_LOSSES) void start(canvas);
    else giveUpBackend();
  }

  function giveUpBackend(): void {
    if (backendKind.value === 'cpu') {
      status.value = 'stopped';
    } else {
      if (lossTimesMs.length > 0)
        useNotices().info('The graphics device was lost. The preview goes on with the CPU.');
      backendKind.value = 'cpu';
    }
    lossTimesMs = [];
  }

  function stop(): void {
    loop?.stop();
    loop = undefined;
    figures.value = NO_FIGURES;
  }

  function resetView(): void {
    camera.value = homeCamera(document.effect.focus);
    originWorldPx.value = [0, 0];
  }

  document.onLoad(() => {
    loop?.clear();
    figures.value = NO_FIGURES;
    playing.value = true;
    resetView();
  });
  document.keepPerTab(camera, originWorldPx, playing);
  watch(
    [() => document.effect.focus, () => document.loadCount],
    ([focus, loadCount], [before, loadCountBefore]) => {
      if (loadCount === loadCountBefore && !dequal(focus, before))
        camera.value = { ...homeCamera(focus), zoom: camera.value.zoom };
    },
  );
  watch(() => [document.program, files.images, files.imagesPending], showProgram);
  watch([scene, playing, isInView], () => loop?.redraw());

  return {
    status,
    backendKind,
    adapterName,
    failure,
    playing,
    figures,
    camera,
    originWorldPx,
    surface,
    ...audition,
    ...transport,
    start,
    stop,
    resetView,
    zoomToFit: () => (isFitting.value = true),
  };
});
