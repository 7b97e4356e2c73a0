import { segmentsOf } from '#shared/geometry/polyline';
import { distance, nearestOnSegment } from '#shared/geometry/vectors';
import { figureOfNode } from '../../../renderer/preview/gizmos/node-figures';
import { preview } from './previewing';

export const SEAT = { position: [30, -20] };
export const CARRIED = { originWorldPx: [-100, 50] };
/** Where those two put the emitter. */
export const EMITTER = [-70, 30];

/** Plays an effect, and gives the figure of its node `it` beside the particles. */
export async function gizmoOf(effect, steps = 1, options = CARRIED) {
  const shown = await preview(effect, steps, options);
  const running = shown.nodes.find(({ route }) => route.at(-1) === 'it');
  const figure = figureOfNode(shown.setup, shown.probe, running);
  const handle = (label) => figure.handles.find((each) => each.label === label);
  return { ...shown, figure, handle, outlines: outlinesOf(figure) };
}

export const outlinesOf = (figure, look = 'outline') =>
  figure.lines.filter((line) => line.look === look).map(({ points }) => points);

export const gapTo = (outlines, point) =>
  Math.min(...outlines.flatMap(segmentsOf).map(([a, b]) => distance(point, nearestOnSegment(point, a, b))));
