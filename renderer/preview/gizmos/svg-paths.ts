import type { Vec2 } from '#shared/document/values';
import { angleOf, lengthOf, minus, plus, polar } from '#shared/geometry/vectors';
import { type Camera, toScreen } from '../camera';
import type { Line } from './figure';

const HEAD = { lengthPx: 7, halfRad: 0.45 };

const through = (points: readonly Vec2[]): string =>
  points.map(([x, y], index) => `${index === 0 ? 'M' : 'L'}${x.toFixed(1)} ${y.toFixed(1)}`).join('');

/** The lines of these looks as the data of one SVG path, on the screen. A dot is a stroke of no length. */
export function pathData(lines: readonly Line[], camera: Camera, ...looks: Line['look'][]): string {
  const parts = lines
    .filter(({ look }) => looks.includes(look))
    .map(({ look, points: world }) => {
      const points = world.map((point) => toScreen(camera, point));
      if (look === 'dots') return points.map((point) => `${through([point])}h0`).join('');
      const [tail, tip] = points;
      if (look !== 'arrow' || !tail || !tip || lengthOf(minus(tip, tail)) === 0) return through(points);
      const barb = (turnRad: number): Vec2 =>
        plus(tip, polar(angleOf(minus(tail, tip)) + turnRad, HEAD.lengthPx));
      return through(points) + through([barb(-HEAD.halfRad), tip, barb(HEAD.halfRad)]);
    });
  return parts.join('');
}
