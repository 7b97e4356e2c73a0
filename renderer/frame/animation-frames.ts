import { computed, watch } from 'vue';
import { useGalleryStore } from '../gallery/gallery-store';
import { isWindowHidden } from './window-hidden';

/**
 * Tells `advance` of each frame's length while `isPlaying`, for as long as the calling component lives. While it is
 * paused or out of sight, no frame is asked for and no time is owed.
 */
export function useAnimationFrames(isPlaying: () => boolean, advance: (elapsedSec: number) => void): void {
  const gallery = useGalleryStore();
  watch(
    computed(() => isPlaying() && !isWindowHidden.value && !gallery.isOpen),
    (isRunning, _before, onCleanup) => {
      if (!isRunning) return;
      let lastMs: number | undefined;
      let request = requestAnimationFrame(function tick(nowMs) {
        request = requestAnimationFrame(tick);
        advance((nowMs - (lastMs ?? nowMs)) / 1000);
        lastMs = nowMs;
      });
      onCleanup(() => cancelAnimationFrame(request));
    },
    { immediate: true },
  );
}
