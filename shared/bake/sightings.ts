import type { Vec2 } from '../document/values';
import { unit } from '../engine/cpu/ink';
import { decoded, encoded, type Light } from '../light';
import { Bounds } from './bounds';

/** The background over which errors are measured, as it is stored. */
export const MID_GREY = 0.5;
/** Below the rounding of a sheet, and above that of a GPU's 16-bit floats. */
const LEAST_HELD = 0.5 / 255;
const HALF_FLOAT_ERROR = 1 / 256;

/** What has been seen in a clip's pictures. */
export class Sightings {
  /** Around the middles of the pixels that showed anything. */
  readonly bounds = new Bounds();
  /** Something hid the background, and something was brighter than its alpha can carry. */
  covers = false;
  adds = false;
  /** The brightest light, where white is 1. */
  peak = 0;
  /** The worst errors over mid-grey, from 0 to 1: of one straight sheet, and of any sheet. */
  oneSheetError = 0;
  blendError = 0;

  /** `faintest` is the least change to a pixel that counts towards the bounds, in `light`. */
  constructor(
    private readonly light: Light,
    private readonly faintest: number,
  ) {}

  /** `overGrey` is the same picture, drawn on mid-grey. */
  include(
    clear: Float32Array,
    overGrey: Float32Array | undefined,
    { size: [width, height], center, pixelPx }: { size: Vec2; center: Vec2; pixelPx: number },
  ): void {
    const { light, faintest } = this;
    const leastHeld = decoded(LEAST_HELD, light);
    const grey = decoded(MID_GREY, light);
    const shown = (value: number): number => encoded(unit(value), light);
    for (let pixel = 0, at = 0; at < clear.length; pixel++, at += 4) {
      const red = clear[at] ?? 0;
      const green = clear[at + 1] ?? 0;
      const blue = clear[at + 2] ?? 0;
      const alpha = unit(clear[at + 3] ?? 0);
      const peak = Math.max(red, green, blue);
      for (let part = at; overGrey && part < at + 3; part++) {
        const error = shown(overGrey[part] ?? 0) - shown((clear[part] ?? 0) + grey * (1 - alpha));
        this.blendError = Math.max(this.blendError, Math.abs(error));
      }
      if (!(Math.max(peak, alpha) >= leastHeld)) continue;
      if (alpha >= leastHeld) this.covers = true;
      if (peak > this.peak) this.peak = peak;
      if (unit(peak) - alpha * (1 + HALF_FLOAT_ERROR) >= leastHeld) {
        this.adds = true;
        // The darkest channel is the last to clip, and so loses the most.
        const darkest = Math.min(red, green, blue);
        const error = shown(darkest + grey * (1 - alpha)) - shown(darkest + grey * (1 - unit(peak)));
        this.oneSheetError = Math.max(this.oneSheetError, error);
      }
      if (Math.max(peak, alpha) < faintest) continue;
      const x = center[0] + ((pixel % width) + 0.5 - width / 2) * pixelPx;
      this.bounds.include(x, center[1] + (Math.floor(pixel / width) + 0.5 - height / 2) * pixelPx);
    }
  }
}
