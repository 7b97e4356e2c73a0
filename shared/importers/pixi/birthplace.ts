import { LIMITS } from '../../document/limits';
import type { Emitter, Wire } from '../../document/schema';
import type { Vec2 } from '../../document/values';
import { segmentsOf, withoutRepeats } from '../../geometry/polyline';
import { distance } from '../../geometry/vectors';
import { InputError } from '../../input-error';
import { type Amount, angleOf, product, RAD_PER_DEG, sum } from '../amounts';
import { portOf } from '../graph-draft';
import type { Fan, Shape } from './config';
import type { Values } from './values';

/** Each takes four nodes. */
const MOST_POLYLINES = 256;

export interface Birthplace {
  /** Of the shape, from the file's `pos`. The emitter goes there. */
  readonly center?: Vec2;
  readonly offset?: Wire;
  /** The heading that a particle has from its place. */
  readonly aimRad?: Amount;
}

const lengthOf = (line: readonly Vec2[]): number =>
  segmentsOf(line).reduce((total, segment) => total + distance(...segment), 0);

/** Cuts a chain where it has more points than a node holds. */
function piecesOf(chain: readonly Vec2[]): (readonly Vec2[])[] {
  const stride = LIMITS.points - 1;
  return Array.from({ length: Math.ceil(Math.max(chain.length - 1, 0) / stride) }, (_, index) =>
    chain.slice(index * stride, (index + 1) * stride + 1),
  );
}

function onLine({ graph }: Values, line: readonly Vec2[]): Wire {
  if (line.length === 2) return graph.add('line', 'shape.line', { start: line[0], end: line[1] });
  const corners = withoutRepeats(line, true);
  return corners.length < line.length && corners.length > 2
    ? graph.add('outline', 'shape.polygon', {}, { fill: 'edge', points: corners })
    : graph.add('chain', 'shape.polyline', {}, { points: line });
}

function onChains(values: Values, chains: readonly (readonly Vec2[])[]): Birthplace {
  const lines = chains.flatMap((chain) => piecesOf(withoutRepeats(chain, false)));
  if (lines.length === 0) return { center: chains[0]?.[0] };
  if (lines.length > MOST_POLYLINES) {
    throw new InputError(
      `the polygonalChain needs more than ${MOST_POLYLINES} polylines; join or simplify some`,
    );
  }
  let offset: Wire | undefined;
  let totalPx = 0;
  // Each line takes its share of the length so far, which leaves all of them as likely as they are long.
  for (const line of lines) {
    const [ifTrue, linePx] = [onLine(values, line), lengthOf(line)];
    totalPx += linePx;
    const cond = offset && values.chance('onNext', linePx / totalPx);
    offset = cond ? values.graph.add('either', 'math.select', { ifFalse: offset, ifTrue, cond }) : ifTrue;
  }
  return { offset };
}

function inShape(values: Values, shape: Shape): Birthplace {
  const { graph } = values;
  if (shape.kind === 'chains') return onChains(values, shape.chains);
  if (shape.kind === 'rect') {
    const [[left, top], [width, height]] = [shape.corner, shape.size];
    const size = [Math.abs(width), Math.abs(height)];
    const offset = width || height ? graph.add('area', 'shape.rectangle', { size }) : undefined;
    return { center: [left + width / 2, top + height / 2], offset };
  }
  const { center, radii, aims } = shape;
  const [innerRadius, outerRadius] = radii;
  if (innerRadius === 0 && outerRadius === 0 && !aims) return { center };
  const offset =
    innerRadius === outerRadius
      ? graph.add('circle', 'shape.circle', { radius: outerRadius })
      : graph.add('ring', 'shape.ring', { innerRadius, outerRadius }, { uniformBy: 'radius' });
  return { center, offset, aimRad: aims ? angleOf(graph, 'outward', portOf(offset, 'dir')) : undefined };
}

function inFan(values: Values, { startDeg, spacingDeg, distancePx }: Fan, { mode }: Emitter): Birthplace {
  const { graph, config } = values;
  let aimRad: Amount;
  if (spacingDeg === 0) aimRad = values.drawn('anyAngle', [0, 360], RAD_PER_DEG);
  else {
    if (config.chance < 1 && config.perWave > 1) {
      values.say('Under spawnChance a burst has gaps here, where Pixi closes them up.');
    }
    const index = graph.add('index', 'input.spawnIndex');
    const inWave =
      mode === 'flow'
        ? graph.add('inWave', 'math.binary', { a: index, b: config.perWave }, { function: 'mod' })
        : index;
    const turnRad = product(graph, 'spacing', config.perWave > 1 ? inWave : 0, spacingDeg * RAD_PER_DEG);
    aimRad = sum(graph, 'fan', turnRad, startDeg * RAD_PER_DEG);
  }
  if (distancePx === 0) return { aimRad };
  const offset = graph.add(
    'rim',
    'math.make',
    { angle: aimRad, length: distancePx },
    { function: 'direction' },
  );
  return { aimRad, offset };
}

export function birthplaceOf(values: Values, emitter: Emitter): Birthplace {
  const { shape, fan } = values.config;
  const [shaped, fanned] = [shape && inShape(values, shape), fan && inFan(values, fan, emitter)];
  if (!shaped || !fanned) return shaped ?? fanned ?? {};
  if (shaped.aimRad ?? fanned.offset) {
    values.say('Together, spawnShape gives only the place and spawnBurst only the angle.');
  }
  return { ...shaped, aimRad: fanned.aimRad };
}
