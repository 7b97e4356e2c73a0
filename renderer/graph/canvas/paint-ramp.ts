import type { CurveKey } from '#shared/ramps/curve';
import { gradientColor, type GradientStop } from '#shared/ramps/gradient';
import { curvePath, rangeOf } from '../../ramps/curve-plot';
import { toHex } from '../../ui/color';
import type { Rect } from '../scene/geometry';
import type { Theme } from './theme';

const MARGIN_PX = 3;
const CHECKER_PX = 7;
/** Samples along a thumbnail. A canvas blends without regard to opacity, so the stops alone will not do. */
const GRADIENT_SAMPLES = 32;

/** The box of a thumbnail, against the right of `room`. */
function thumbnailIn(room: Rect): Rect {
  return {
    x: room.x + MARGIN_PX,
    y: room.y + MARGIN_PX,
    width: room.width,
    height: room.height - 2 * MARGIN_PX,
  };
}

export function paintCurve(
  context: CanvasRenderingContext2D,
  theme: Theme,
  keys: readonly CurveKey[],
  room: Rect,
): void {
  const { x, y, width, height } = thumbnailIn(room);
  const line = new Path2D();
  line.addPath(new Path2D(curvePath(keys, rangeOf(keys))), { a: width - 2, d: height - 2, e: x, f: y + 1 });
  context.lineWidth = 1.5;
  context.lineJoin = 'round';
  context.strokeStyle = theme.text;
  context.stroke(line);
}

export function paintGradient(
  context: CanvasRenderingContext2D,
  theme: Theme,
  stops: readonly GradientStop[],
  room: Rect,
): void {
  const { x, y, width, height } = thumbnailIn(room);
  const fill = context.createLinearGradient(x, 0, x + width, 0);
  const even = Array.from({ length: GRADIENT_SAMPLES + 1 }, (_, index) => index / GRADIENT_SAMPLES);
  for (const at of new Set([...even, ...stops.map((stop) => stop.at)])) {
    for (const side of ['before', 'after'] as const)
      fill.addColorStop(at, toHex(gradientColor(stops, at, side)));
  }

  context.save();
  context.beginPath();
  context.roundRect(x, y, width, height, 2);
  context.clip();
  context.fillStyle = theme.border;
  for (let cell = 0; cell * CHECKER_PX < width; cell++) {
    context.fillRect(x + cell * CHECKER_PX, y + (cell % 2) * CHECKER_PX, CHECKER_PX, CHECKER_PX);
  }
  context.fillStyle = fill;
  context.fillRect(x, y, width, height);
  context.restore();
}
