import type { Region } from '#shared/atlas/atlas';
import type { Frame } from '#shared/atlas/frame-set';
import { CENTRE_PIVOT } from '#shared/atlas/project/project';
import { clamp } from '#shared/clamp';
import type { Vec2 } from '#shared/document/values';
import { tidy } from '../ui/numbers';

const SNAP_SCREEN_PX = 5;

const extentOnPage = ({ size, turn }: Region): Vec2 => (turn === 'none' ? size : [size[1], size[0]]);

export function regionAt(regions: readonly Region[], [x, y]: Vec2): Region | undefined {
  return regions.find((region) => {
    const [[left, top], [width, height]] = [region.at, extentOnPage(region)];
    return x >= left && x < left + width && y >= top && y < top + height;
  });
}

/** One SVG path for them all, since a page can hold thousands. */
export function outlinesOf(regions: readonly Region[]): string {
  return regions
    .map((region) => {
      const [width, height] = extentOnPage(region);
      return `M${region.at.join(' ')}h${width}v${height}h${-width}z`;
    })
    .join('');
}

/** The zoom that shows all of `size` in `room`. Above 1 it is whole, so that pixels stay square. */
export function zoomToFit(size: Vec2, room: Vec2, most = 8): number {
  const zoom = Math.min(room[0] / size[0], room[1] / size[1], most);
  return zoom >= 1 ? Math.floor(zoom) : Math.max(zoom, 0.01);
}

/** One coordinate of a dragged pivot: on an edge or the middle when near one, and else on a whole pixel. */
export function snapPivot(share: number, sidePx: number, zoom: number): number {
  const landmark = [0.5, 0, 1].find((place) => Math.abs(place - share) * sidePx * zoom <= SNAP_SCREEN_PX);
  return landmark ?? tidy(Math.round(clamp(share, 0, 1) * sidePx) / sidePx, 6);
}

/** Where a frame's top left corner lies when its pivot is at the origin. */
export const cornerOf = ({ image, pivot = CENTRE_PIVOT }: Frame): Vec2 => [
  -pivot[0] * image.width,
  -pivot[1] * image.height,
];

/** The box that holds all the frames, laid pivot on pivot. */
export function boundsOf(frames: readonly Frame[]): { at: Vec2; size: Vec2 } {
  let [left, top, right, bottom] = [0, 0, 0, 0];
  for (const frame of frames) {
    const [x, y] = cornerOf(frame);
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + frame.image.width), Math.max(bottom, y + frame.image.height)];
  }
  return { at: [left, top], size: [right - left, bottom - top] };
}

/** The step that a looping animation shows at `timeSec`. */
export function stepAt(durationsSec: readonly number[], timeSec: number): number {
  let leftSec = timeSec % durationsSec.reduce((sum, each) => sum + each, 0);
  return Math.max(
    durationsSec.findIndex((each) => (leftSec -= each) < 0),
    0,
  );
}
