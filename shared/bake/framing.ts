import { RUNG_LAYOUT, RUNG_WORDS } from '../compiler/ribbon-layout';
import { SPRITE_LAYOUT, SPRITE_WORDS } from '../compiler/sprite-layout';
import type { Vec2 } from '../document/values';
import type { View } from '../engine/backend';

/** Clear pixels around a frame, so that filtering in a grid never reaches the next one. */
const BORDER_PX = 2;
const FAINTEST_VISIBLE = 0.5 / 255;

/** The box around all that an effect draws, and its origin. */
export class Bounds {
  left = 0;
  right = 0;
  top = 0;
  bottom = 0;
  isEmpty = true;

  /** `marginPx` goes around all that shows, for its glow. */
  constructor(private readonly marginPx = 0) {}

  include(sprites: Float32Array): void {
    const { color, center, size, rotation } = SPRITE_WORDS;
    for (let at = 0; at < sprites.length; at += SPRITE_LAYOUT.strideWords) {
      const word = (offset: number): number => sprites[at + offset] ?? 0;
      const [width, height] = [Math.abs(word(size)), Math.abs(word(size + 1))];
      const [cos, sin] = [Math.abs(Math.cos(word(rotation))), Math.abs(Math.sin(word(rotation)))];
      const [reachX, reachY] = [(width * cos + height * sin) / 2, (width * sin + height * cos) / 2];
      const [x, y] = [word(center), word(center + 1)];
      const shows = word(color + 3) >= FAINTEST_VISIBLE && width * height > 0;
      if (shows) this.includeBox(x, y, reachX, reachY);
    }
  }

  includeRibbons(rungs: Float32Array): void {
    const { color, center, normal, halfWidth, cap } = RUNG_WORDS;
    const stride = RUNG_LAYOUT.strideWords;
    const isSolid = (at: number): boolean =>
      (rungs[at + color + 3] ?? 0) >= FAINTEST_VISIBLE && (rungs[at + halfWidth] ?? 0) > 0;
    // A rung that has faded or tapered away still ends a piece that shows.
    for (let at = 0; at < rungs.length; at += stride) {
      const word = (offset: number): number => rungs[at + offset] ?? 0;
      if (word(normal) === 0 && word(normal + 1) === 0) continue;
      if (!isSolid(at) && !isSolid(at - stride) && !isSolid(at + stride)) continue;
      const reach = (axis: number): number =>
        word(halfWidth) * (word(cap) === 0 ? Math.abs(word(normal + axis)) : 1);
      this.includeBox(word(center), word(center + 1), reach(0), reach(1));
    }
  }

  private includeBox(x: number, y: number, reachX: number, reachY: number): void {
    if (!Number.isFinite(x + y + reachX + reachY)) return;
    this.left = Math.min(this.left, x - reachX - this.marginPx);
    this.right = Math.max(this.right, x + reachX + this.marginPx);
    this.top = Math.min(this.top, y - reachY - this.marginPx);
    this.bottom = Math.max(this.bottom, y + reachY + this.marginPx);
    this.isEmpty = false;
  }
}

export interface Framing {
  readonly view: View;
  /** Where the effect's origin lies in a frame, from 0 to 1, y down. */
  readonly pivot: Vec2;
}

/** Scales the bounds to fit the frame, with the origin on a pixel's corner. */
export function fitFrame(bounds: Bounds, [width, height]: Vec2): Framing {
  // Half a pixel more on each side, for moving the origin to a corner.
  const room = (sidePx: number): number => Math.max(sidePx - 2 * BORDER_PX - 1, sidePx / 2);
  const { left, right, top, bottom, isEmpty } = bounds;
  const scale = isEmpty ? 1 : Math.min(room(width) / (right - left), room(height) / (bottom - top));
  const originX = Math.round(width / 2 - ((left + right) / 2) * scale);
  const originY = Math.round(height / 2 - ((top + bottom) / 2) * scale);
  return {
    view: {
      center: [(width / 2 - originX) / scale, (height / 2 - originY) / scale],
      scale,
      background: [0, 0, 0, 0],
    },
    pivot: [originX / width, originY / height],
  };
}
