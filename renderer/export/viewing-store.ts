import { defineStore } from 'pinia';
import { ref, shallowRef } from 'vue';
import type { Clip } from '#shared/bake/clip';
import type { Vec2 } from '#shared/document/values';
import type { RgbaImage } from '#shared/image';
import { backdropOf, PLAIN_BACKDROPS } from '#shared/proof/backdrop';
import { attempt } from '../files/attempt';
import { useAnimationFrames } from '../frame/animation-frames';
import { host } from '../host/host';

export const BACKDROP_TITLES = {
  black: 'On black',
  white: 'On white',
  checker: 'On a checkerboard',
  screenshot: 'On a screenshot',
} as const;
export type Backdrop = keyof typeof BACKDROP_TITLES;

/** How baked clips are being looked at: over what, and at which time. */
export const useViewingStore = defineStore('viewing', () => {
  const backdrop = ref<Backdrop>('black');
  const screenshot = shallowRef<RgbaImage>();
  const screenshotOffsetPx = shallowRef<Vec2>([0, 0]);
  const isPlaying = ref(true);
  const timeSec = ref(0);

  /** False if the artist chose none. The live preview shares the picture. */
  async function askForScreenshot(): Promise<boolean> {
    const picked = await attempt('Could not use this image.', () => host.pickScreenshot());
    if (!picked) return false;
    screenshot.value = picked;
    screenshotOffsetPx.value = [0, 0];
    return true;
  }

  async function pickScreenshot(): Promise<void> {
    if (await askForScreenshot()) backdrop.value = 'screenshot';
  }

  async function setBackdrop(choice: Backdrop): Promise<void> {
    if (choice === 'screenshot' && !screenshot.value) await pickScreenshot();
    else backdrop.value = choice;
  }

  function backdropFor(size: Vec2): RgbaImage {
    if (backdrop.value !== 'screenshot') return backdropOf(PLAIN_BACKDROPS[backdrop.value], size);
    return backdropOf(screenshot.value ?? PLAIN_BACKDROPS.black, size, screenshotOffsetPx.value);
  }

  function pauseAt({ fps, frames }: Pick<Clip, 'fps' | 'frames'>, frame: number): void {
    isPlaying.value = false;
    timeSec.value = (((frame + frames) % frames) + 0.5) / fps;
  }

  return {
    backdrop,
    screenshot,
    screenshotOffsetPx,
    isPlaying,
    timeSec,
    askForScreenshot,
    pickScreenshot,
    setBackdrop,
    backdropFor,
    pauseAt,
  };
});

/** Keeps the time running for as long as the calling component lives and has a clip to play. */
export function useViewingClock(hasClip: () => boolean): void {
  const viewing = useViewingStore();
  useAnimationFrames(
    () => viewing.isPlaying && hasClip(),
    (elapsedSec) => (viewing.timeSec += elapsedSec),
  );
}
