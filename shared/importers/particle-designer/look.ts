import { clamp } from '../../clamp';
import type { Input } from '../../document/schema';
import { literalFrom } from '../../document/values';
import { type Amount, angleOf, sum } from '../amounts';
import type { GraphDraft } from '../graph-draft';
import type { Design } from './design';
import { drawn, drawnFromZero, highest, lowest, type Spread, times } from './spread';

const OPAQUE: Spread = { mean: 1, variance: 0 };
const WHITE = '#ffffff';

const leavesRange = (channels: readonly Spread[]): boolean =>
  channels.some((channel) => lowest(channel) < 0 || highest(channel) > 1);

const saturated = (graph: GraphDraft, id: string, x: Input): Input =>
  graph.add(id, 'math.unary', { x }, { function: 'saturate' });

function colorAt(graph: GraphDraft, id: string, channels: readonly Spread[], clamps: boolean): Input {
  const means = channels.map(({ mean }) => mean);
  const amount = channels.map(({ variance }) => variance);
  if (!amount.some(Boolean)) {
    return literalFrom('color', clamps ? means.map((mean) => clamp(mean, 0, 1)) : means);
  }
  const varied = graph.add(id, 'gen.varyColor', { color: literalFrom('color', means), amount });
  return clamps && leavesRange(channels) ? saturated(graph, `${id}Clamped`, varied) : varied;
}

/** Starling clamps the colour that a fade has come to, and the others its two ends. */
export function addColor(graph: GraphDraft, { engine, color }: Design, usesAlpha: boolean): void {
  const shown = (channels: readonly Spread[]): readonly Spread[] =>
    usesAlpha ? channels : [...channels.slice(0, 3), OPAQUE];
  const [start, finish] = [shown(color.start), shown(color.finish)];
  const clampsEnds = engine !== 'Starling';
  const from = colorAt(graph, 'startColor', start, clampsEnds);
  const to = colorAt(graph, 'finishColor', finish, clampsEnds);
  if (from === WHITE && to === WHITE) return;
  const fade = from === to ? from : graph.add('fade', 'gen.colorOverLife', { from, to });
  const clampsFade = !clampsEnds && leavesRange([...start, ...finish]);
  graph.add('color', 'output.writeColor', { color: clampsFade ? saturated(graph, 'clamped', fade) : fade });
}

/** Gives the size of the sprite, which is the usual size at birth unless that is all but nothing. */
export function addSize(graph: GraphDraft, { sizePx: { start, finish } }: Design): number {
  const spritePx = start.mean >= 1 ? start.mean : Math.max(highest(start), highest(finish ?? start), 1);
  const from = drawnFromZero(graph, 'startScale', times(start, 1 / spritePx));
  const to = finish ? drawnFromZero(graph, 'finishScale', times(finish, 1 / spritePx)) : from;
  const scale = from === to ? from : graph.add('resize', 'gen.scaleOverLife', { from, to });
  if (scale !== 1) graph.add('scale', 'output.writeScale', { scale });
  return spritePx;
}

function difference(graph: GraphDraft, from: Amount, to: Amount): Amount {
  if (typeof from === 'number' && typeof to === 'number') return to - from;
  return from === 0 ? to : graph.add('sweep', 'math.sub', { a: to, b: from });
}

export function addRotation(graph: GraphDraft, { mode, rotationRad }: Design, velocity?: Input): void {
  let from = drawn(graph, 'startRotation', rotationRad.start);
  let to = drawn(graph, 'endRotation', rotationRad.finish);
  if (mode.kind === 'gravity' && mode.facingRad !== undefined) {
    // The heading takes the place of the start, and the particle still turns by the difference.
    if (velocity) {
      const rot = sum(graph, 'facing', angleOf(graph, 'heading', velocity), mode.facingRad);
      graph.add('face', 'output.initRotation', { rot });
    }
    [from, to] = [0, difference(graph, from, to)];
  }
  if (from !== to) {
    graph.add('rotation', 'output.writeRotation', {
      rot: graph.add('turn', 'gen.rotationOverLife', { from, to }),
    });
  } else if (from !== 0) {
    graph.add('tilt', 'output.initRotation', { rot: from });
  }
}
