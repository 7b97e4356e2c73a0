import { clamp } from '#shared/clamp';
import type { Overdraw } from '../inspect/readings';

/** The scale is fixed, so that two effects can be compared, and gets lighter all the way, so that it reads without hue. */
export const HEAT_STOPS = [
  { layers: 1, rgb: [38, 50, 120] },
  { layers: 4, rgb: [128, 48, 150] },
  { layers: 16, rgb: [222, 74, 86] },
  { layers: 64, rgb: [252, 168, 48] },
  { layers: 256, rgb: [255, 250, 200] },
] as const;
const LAYERS_PER_STOP = 4;

/** A pixel for each cell, with straight alpha. */
export function heatPixels({ layers }: Pick<Overdraw, 'layers'>): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(layers.length * 4);
  layers.forEach((count, cell) => {
    if (count <= 0) return;
    const place = clamp(Math.log(count) / Math.log(LAYERS_PER_STOP), 0, HEAT_STOPS.length - 1);
    const [low, high] = [HEAT_STOPS[Math.floor(place)]?.rgb, HEAT_STOPS[Math.ceil(place)]?.rgb];
    for (let part = 0; part < 3; part++) {
      const from = low?.[part] ?? 0;
      pixels[cell * 4 + part] = from + ((high?.[part] ?? 0) - from) * (place % 1);
    }
    pixels[cell * 4 + 3] = 255;
  });
  return pixels;
}
