import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { clamp } from '#shared/clamp';
import { type Literal, literalComponents, type Rgba } from '#shared/document/values';
import type { PreviewLook } from '#shared/preferences';
import { PLAIN_BACKDROPS } from '#shared/proof/backdrop';
import { BACKDROP_TITLES, useViewingStore } from '../../export/viewing-store';
import { savePreferences } from '../../frame/remembered-preferences';
import type { Change } from '../../ui/change';
import { toHex } from '../../ui/color';
import { usePreferences } from '../../ui/preferences-store';
import { readToken } from '../../ui/tokens';
import { type Camera, type Surface, toScreen } from '../camera';
import type { TiledBackdrop } from './tiled-backdrop';

export const PREVIEW_BACKDROPS = {
  color: 'On a colour',
  checker: BACKDROP_TITLES.checker,
  screenshot: BACKDROP_TITLES.screenshot,
} as const;
export type PreviewBackdrop = keyof typeof PREVIEW_BACKDROPS;

/** What lies behind the effect. The screenshot is the one that exports are proofed on, and lasts as long as the window. */
export const useBackdropStore = defineStore('backdrop', () => {
  const preferences = usePreferences();
  const viewing = useViewingStore();
  const plainColor = readToken('--surface-preview');
  const showsScreenshot = ref(false);
  /** While it is being picked. */
  const trialColor = ref<string>();

  const look = computed(() => preferences.current.preview ?? {});
  const kind = computed((): PreviewBackdrop =>
    showsScreenshot.value ? 'screenshot' : look.value.checker ? 'checker' : 'color',
  );
  const color = computed(() => trialColor.value ?? look.value.color ?? plainColor);
  const background = computed((): Rgba => {
    const [red = 0, green = 0, blue = 0] = literalComponents(color.value);
    return [red, green, blue, 1];
  });

  const remember = (changes: PreviewLook): Promise<void> =>
    savePreferences({ preview: { ...look.value, ...changes } });

  async function pickScreenshot(): Promise<void> {
    if (await viewing.askForScreenshot()) showsScreenshot.value = true;
  }

  async function choose(choice: PreviewBackdrop): Promise<void> {
    if (choice === 'screenshot' && !viewing.screenshot) return pickScreenshot();
    showsScreenshot.value = choice === 'screenshot';
    if (choice !== 'screenshot') await remember({ checker: choice === 'checker' });
  }

  function beginColor(): Change<Literal> {
    const revert = (): void => (trialColor.value = undefined);
    return {
      set: (picked) =>
        (trialColor.value = toHex([
          ...literalComponents(picked)
            .slice(0, 3)
            .map((part) => clamp(part, 0, 1)),
          1,
        ])),
      commit() {
        void remember({ color: color.value });
        revert();
      },
      revert,
    };
  }

  /** A screenshot has the effect's own pixels. The checkerboard moves with the effect, but keeps its size. */
  function tiledFor(camera: Camera, { sizeDevicePx, pixelRatio }: Surface): TiledBackdrop | undefined {
    if (kind.value === 'color') return undefined;
    const shot = showsScreenshot.value ? viewing.screenshot : undefined;
    const [offsetX, offsetY] = viewing.screenshotOffsetPx;
    const [x, y] = toScreen(
      camera,
      shot ? [Math.round(offsetX - shot.width / 2), Math.round(offsetY - shot.height / 2)] : [0, 0],
    );
    return {
      image: shot ?? PLAIN_BACKDROPS.checker,
      cornerPx: [sizeDevicePx[0] / 2 + x * pixelRatio, sizeDevicePx[1] / 2 + y * pixelRatio],
      pxPerTexel: shot ? camera.zoom * pixelRatio : pixelRatio,
    };
  }

  return { look, kind, color, background, remember, choose, pickScreenshot, beginColor, tiledFor };
});
