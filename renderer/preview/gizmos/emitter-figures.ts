import { Reporter } from '#shared/compiler/diagnostic';
import { resolvePath } from '#shared/compiler/resolve-path';
import { setEmitterChoice } from '#shared/document/edits/systems';
import { EMITTER_DEFAULTS } from '#shared/document/settings';
import type { Vec2 } from '#shared/document/values';
import { minus, plus } from '#shared/geometry/vectors';
import { PATHS } from '#shared/nodes/paths';
import { type Figure, type Handle, type Line, roundPair, roundTo, SNAPPED } from './figure';
import { type Frame, frameAt, pairOf, toWorld } from './frame';
import { editPoints } from './point-list';
import { canSet, componentsOf, type Setup, setInForce } from './setup';

/** The arrow that shows which way the emitter rides lies this far along the path. */
const ARROW_SHARE = 0.1;

/** Where the emitter sits in the world. Its path lies around that. */
function emitterSeat(setup: Setup): Vec2 {
  return plus(setup.originWorldPx, pairOf(componentsOf(setup, setup.system.emitter?.position) ?? [0]));
}

/** Undefined while its position cannot be set. */
export function emitterHandle(setup: Setup): Handle | undefined {
  const { system, originWorldPx } = setup;
  if (!canSet(setup, system.emitter?.position)) return undefined;
  return {
    label: 'position',
    at: emitterSeat(setup),
    look: 'place',
    moveTo: (worldPx, grain) =>
      setInForce(
        setup,
        { system: system.id, emitter: 'position' },
        roundPair(minus(worldPx, originWorldPx), grain),
      ),
  };
}

/** With no path it has no lines, but one can still be drawn. A child system, which rides none, has no figure. */
export function pathFigure(setup: Setup): Figure | undefined {
  const { id, emitter = {} } = setup.system;
  if (emitter.parent !== undefined) return undefined;
  const { path, pathPoints, pathClosed } = { ...EMITTER_DEFAULTS, ...emitter };
  const frame = frameAt(emitterSeat(setup), pairOf(componentsOf(setup, emitter.pathScale) ?? [1]));
  const ridden = resolvePath(emitter, PATHS, new Reporter())?.points ?? [];
  const editing = editPoints(
    {
      points: pathPoints,
      fewest: 2,
      isClosed: pathClosed,
      canOpen: true,
      write: (points, isClosed) => (draft) => {
        setEmitterChoice(id, 'path', 'spline')(draft);
        setEmitterChoice(id, 'pathPoints', points)(draft);
        setEmitterChoice(id, 'pathClosed', isClosed)(draft);
      },
    },
    frame,
  );
  const points = ridden.map((point) => toWorld(frame, point));
  const arrowAt = Math.floor(points.length * ARROW_SHARE);
  const lines: Line[] = [
    { points, look: 'outline' },
    { points: points.slice(arrowAt, arrowAt + 2), look: 'arrow' },
    { points: [setup.instant.emitter], look: 'dots' },
  ];
  const isSpline = path === 'spline';
  return {
    route: [],
    title: 'Emitter path',
    lines: points.length > 0 ? lines : [],
    handles: isSpline ? editing.handles : scaleHandles(setup, frame, ridden),
    points:
      editing.points &&
      (isSpline ? editing.points : { ...editing.points, toggleClosed: undefined, insert: () => undefined }),
    varies: false,
  };
}

/** At the corner of the box around a circle or an eight. A scale that is one number stays one. */
function scaleHandles(setup: Setup, frame: Frame, ridden: readonly Vec2[]): Handle[] {
  const { id: system, emitter } = setup.system;
  if (ridden.length === 0 || !canSet(setup, emitter?.pathScale)) return [];
  const corner: Vec2 = [Math.max(...ridden.map(([x]) => x)), Math.max(...ridden.map(([, y]) => y))];
  const isPair = componentsOf(setup, emitter?.pathScale)?.length === 2;
  const moveTo: Handle['moveTo'] = (worldPx, grain) => {
    const [x, y] = minus(worldPx, frame.origin);
    const round = (scale: number): number => roundTo(scale, grain === SNAPPED ? 0.1 : 0.001);
    const alike = (x * corner[0] + y * corner[1]) / (corner[0] ** 2 + corner[1] ** 2);
    return setInForce(
      setup,
      { system, emitter: 'pathScale' },
      isPair ? [round(x / corner[0]), round(y / corner[1])] : round(alike),
    );
  };
  return [{ label: 'scale', at: toWorld(frame, corner), look: 'size', moveTo }];
}
