import { Bounds } from '#shared/bake/bounds';
import type { Vec2 } from '#shared/document/values';
import { decoded, type Light } from '#shared/light';
import { viewBox } from '../camera';
import type { Box, Envelope } from './readings';

export const ENVELOPE_CELLS = 256;
/** As stored. A bake frames its clips by the same. */
const FAINTEST = 2 / 255;
const FINEST_CELL_PX = 1 / 4;
/** So that a spreading effect outgrows its grid seldom, since each new grid blurs what the old one held. */
const ROOM_TO_GROW = 1.5;

/** The most opaque that each place has been, on a square grid that grows with the effect. */
export class OpacityEnvelope {
  center: Vec2 = [0, 0];
  cellPx = 0;
  private peaks = new Float32Array(ENVELOPE_CELLS ** 2);
  private readonly reach = new Bounds();

  /** To be called with what the next picture will hold. */
  makeRoomFor({ left, top, right, bottom }: Box, marginPx: number): void {
    const { reach, center, cellPx, peaks } = this;
    reach.include(left, top, marginPx).include(right, bottom, marginPx);
    const offsets = [
      center[0] - reach.left,
      reach.right - center[0],
      center[1] - reach.top,
      reach.bottom - center[1],
    ];
    // The outermost cells stay empty, so that every outline closes.
    if (Math.max(...offsets) < (ENVELOPE_CELLS / 2 - 1) * cellPx) return;
    this.center = [(reach.left + reach.right) / 2, (reach.top + reach.bottom) / 2];
    this.cellPx = Math.max(
      (ROOM_TO_GROW * Math.max(reach.width, reach.height)) / ENVELOPE_CELLS,
      FINEST_CELL_PX,
      cellPx,
    );
    this.peaks = new Float32Array(peaks.length);
    const moved = (index: number, axis: 0 | 1): number => {
      const px = center[axis] + (index + 0.5 - ENVELOPE_CELLS / 2) * cellPx;
      return Math.floor((px - this.center[axis]) / this.cellPx + ENVELOPE_CELLS / 2);
    };
    peaks.forEach((peak, cell) => {
      if (peak === 0) return;
      const to =
        moved(Math.floor(cell / ENVELOPE_CELLS), 1) * ENVELOPE_CELLS + moved(cell % ENVELOPE_CELLS, 0);
      this.peaks[to] = Math.max(this.peaks[to] ?? 0, peak);
    });
  }

  /** Takes in a premultiplied picture of the grid. Added light has no alpha, so its brightness counts. */
  include(pixels: Float32Array): void {
    const { peaks } = this;
    for (let cell = 0, at = 0; cell < peaks.length; cell++, at += 4) {
      const shown = Math.max(pixels[at] ?? 0, pixels[at + 1] ?? 0, pixels[at + 2] ?? 0, pixels[at + 3] ?? 0);
      if (shown > (peaks[cell] ?? 0)) peaks[cell] = Math.min(shown, 1);
    }
  }

  read(light: Light): Envelope {
    const { center, cellPx, peaks } = this;
    const opacity = new Uint8ClampedArray(peaks.length);
    for (let cell = 0; cell < peaks.length; cell++) opacity[cell] = (peaks[cell] ?? 0) * 255;
    const box = viewBox({ centerWorldPx: center, zoom: 1 }, [
      ENVELOPE_CELLS * cellPx,
      ENVELOPE_CELLS * cellPx,
    ]);
    return { outline: this.contour(decoded(FAINTEST, light)), opacity, box };
  }

  /** Marching squares, between the middles of the cells. */
  private contour(level: number): Float32Array {
    const { peaks, center, cellPx } = this;
    const segments: number[] = [];
    const peakAt = (x: number, y: number): number => peaks[y * ENVELOPE_CELLS + x] ?? 0;
    const cross = (x: number, y: number, acrossX: number, acrossY: number): void => {
      const from = peakAt(x, y);
      const to = peakAt(x + acrossX, y + acrossY);
      if (from < level === to < level) return;
      const share = (level - from) / (to - from);
      segments.push(
        center[0] + (x + acrossX * share + 0.5 - ENVELOPE_CELLS / 2) * cellPx,
        center[1] + (y + acrossY * share + 0.5 - ENVELOPE_CELLS / 2) * cellPx,
      );
    };
    for (let y = 0; y < ENVELOPE_CELLS - 1; y++) {
      for (let x = 0; x < ENVELOPE_CELLS - 1; x++) {
        // A square has none, two or four crossings, and each pair is a segment.
        cross(x, y, 1, 0);
        cross(x + 1, y, 0, 1);
        cross(x, y + 1, 1, 0);
        cross(x, y, 0, 1);
      }
    }
    return Float32Array.from(segments);
  }
}
