import { clampChroma, formatHex, modeOklch, modeRgb, useMode } from 'culori/fn';
import type { Stops } from './palettes';

useMode(modeRgb);
useMode(modeOklch);

/**
 * Four stops at even steps of lightness and of hue in OKLCH, from deep to pale. A stop that sRGB cannot show
 * gives up chroma alone, so the steps stay even.
 */
export function randomPalette(random: () => number = Math.random): Stops {
  const between = (least: number, most: number): number => least + (most - least) * random();
  const [deepest, palest] = [between(0.42, 0.52), between(0.9, 0.95)];
  const firstHueDeg = between(0, 360);
  const sweepDeg = between(50, 170) * (random() < 0.5 ? -1 : 1);
  const chroma = between(0.15, 0.23);
  const stopAt = (share: number): string => {
    const l = deepest + (palest - deepest) * share;
    const h = (firstHueDeg + sweepDeg * share + 360) % 360;
    // The last stop is a highlight: at full chroma, a yellow or a green would glare.
    const c = chroma * (1 - 0.6 * share ** 3);
    return formatHex(clampChroma({ mode: 'oklch', l, c, h }, 'oklch'));
  };
  return [stopAt(0), stopAt(1 / 3), stopAt(2 / 3), stopAt(1)];
}
