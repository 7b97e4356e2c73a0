import type { Vec2 } from '../document/values';
import { InputError } from '../input-error';
import { listed } from '../messages';
import { type BakeSettings, resized } from './bake-settings';
import { Bounds } from './bounds';

/** Clear pixels around a frame, so that filtering in a grid never reaches the next one. */
export const DEFAULT_BORDER_PX = 2;

export interface Framing {
  /** Where the effect's origin lies in a frame, from 0 to 1, y down. */
  readonly pivot: Vec2;
  /** Pixels of a frame to a pixel of the effect. */
  readonly scale: number;
  readonly border: number;
  readonly notes: readonly string[];
}

interface Extent {
  readonly bounds: Bounds;
  readonly slackPx: number;
}

export function borderOf({ border }: BakeSettings, size: Vec2): number {
  const shortSide = Math.min(...size);
  if (border === undefined) return Math.min(DEFAULT_BORDER_PX, Math.floor(shortSide / 4));
  if (2 * border < shortSide) return border;
  throw new InputError(`A border of ${border} pixels leaves nothing of a frame of ${size.join('×')}.`);
}

/** Frames a clip at `size`, and then resizes that, so that one scaled variant can stand in for another. */
export function fitFrame(extent: Extent, size: Vec2, settings: BakeSettings): Framing {
  const { resize, pixelArt, zoom } = settings;
  const whole = fitWithin(extent, size, settings);
  if (resize === undefined) return whole;
  const frame = resized(size, resize);
  const scale = whole.scale * resize;
  const border = whole.border && Math.max(Math.floor(whole.border * resize), 1);
  const framing = fitWithin(extent, frame, {
    pixelArt,
    pivot: whole.pivot,
    zoom: pixelArt && zoom === undefined ? wholeScale(scale) : scale,
    border: Math.min(border, Math.floor((Math.min(...frame) - 1) / 2)),
  });
  return { ...framing, notes: whole.notes };
}

/** Works out what the settings leave open, so that `bounds` and the origin fill the frame. */
function fitWithin({ bounds, slackPx }: Extent, size: Vec2, settings: BakeSettings): Framing {
  const { zoom, pivot: given, pixelArt } = settings;
  const border = borderOf(settings, size);
  const held = new Bounds().includeAll(bounds).include(0, 0);
  // Snapping may move a sprite as far as the next whole pixel.
  if (pixelArt)
    held
      .include(Math.floor(held.left), Math.floor(held.top))
      .include(Math.ceil(held.right), Math.ceil(held.bottom));
  const { left, right, top, bottom } = held;
  const axes = [
    { sidePx: size[0], share: given?.[0], low: left, high: right },
    { sidePx: size[1], share: given?.[1], low: top, high: bottom },
  ].map(({ share, ...axis }) => {
    const exactPx = share === undefined ? undefined : share * axis.sidePx;
    return { ...axis, originPx: pixelArt && exactPx !== undefined ? Math.round(exactPx) : exactPx };
  });

  const fits = axes.flatMap(({ sidePx, originPx, low, high }) => {
    // A pixel is kept in hand, for moving the origin to a pixel's corner.
    const roomPx = sidePx - 2 * border;
    if (originPx === undefined) return [Math.max(roomPx - 1, roomPx / 2) / (high - low)];
    return [(originPx - border) / Math.abs(low), (sidePx - border - originPx) / high];
  });
  // With the pivot on an edge, no scale brings in what lies beyond it.
  const fit = Math.min(...fits.filter((each) => each > 0));
  const fitted = !Number.isFinite(fit) ? 1 : pixelArt ? wholeScale(fit) : Number(fit.toPrecision(6));
  const scale = zoom ?? fitted;

  const [x = 0, y = 0] = axes.map(
    ({ sidePx, originPx, low, high }) => originPx ?? Math.round(sidePx / 2 - ((low + high) / 2) * scale),
  );
  const tolerancePx = slackPx * scale + 0.01;
  const touched = Object.entries({
    left: border - (x + bounds.left * scale),
    right: x + bounds.right * scale - (size[0] - border),
    top: border - (y + bounds.top * scale),
    bottom: y + bounds.bottom * scale - (size[1] - border),
  }).flatMap(([edge, beyondPx]) => (beyondPx > tolerancePx ? [edge] : []));
  const cure = zoom === undefined ? 'Move the pivot.' : 'Lower the zoom, or use a larger frame.';
  const note = `Particles touch the ${listed(touched)} edge of the frame, and are cut off there. ${cure}`;
  const pivot: Vec2 = given && !pixelArt ? given : [x / size[0], y / size[1]];
  return { pivot, scale, border, notes: touched.length > 0 ? [note] : [] };
}

/** At any other scale, some of a texture's pixels would come out wider than others. */
const wholeScale = (fit: number): number => (fit >= 1 ? Math.floor(fit) : 1 / Math.ceil(1 / fit));
