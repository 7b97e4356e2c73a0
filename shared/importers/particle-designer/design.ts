import { z } from 'zod';
import { numeric } from '../../foreign/fields';
import type { Vec2 } from '../../document/values';
import { RAD_PER_DEG } from '../amounts';
import type { Engine, Fields } from './fields';
import { plus, type Spread, times } from './spread';

/** A value at birth, and at death unless it stays as it was. */
export interface Change<Value> {
  readonly start: Value;
  readonly finish?: Value;
}

export interface GravityMode {
  readonly kind: 'gravity';
  readonly scatterPx: Vec2;
  readonly angleRad: Spread;
  readonly speed: Spread;
  readonly gravity: Vec2;
  readonly outward: Spread;
  readonly clockwise: Spread;
  /** With `rotationIsDir`: how far a particle is turned from the way in which it is launched. */
  readonly facingRad?: number;
}

export interface RadiusMode {
  readonly kind: 'radius';
  readonly angleRad: Spread;
  readonly turnRadPerSec: Spread;
  readonly radiusPx: Change<Spread>;
}

/** An emitter in our terms: y points down, and angles are radians, clockwise. */
export interface Design {
  readonly engine: Engine;
  readonly maxParticles: number;
  /** May be infinite, as may the duration. */
  readonly birthsPerSec: number;
  readonly durationSec: number;
  readonly lifeSec: Spread;
  /** Particles move with the emitter. */
  readonly isGrouped: boolean;
  readonly mode: GravityMode | RadiusMode;
  readonly sizePx: Change<Spread>;
  readonly rotationRad: Required<Change<Spread>>;
  /** Red, green, blue and alpha. */
  readonly color: Required<Change<readonly Spread[]>>;
}

const STARLING_SHORTEST_LIFE_SEC = 0.01;
const SOLAR2D_LIFE_FOR_ZERO_SEC = 0.05;
/** In cocos2d, as a finish size or an end radius. */
const SAME_AS_START = -1;
const GROUPED = 2;

const emitterType = numeric.pipe(z.literal([0, 1], 'must be 0 for gravity or 1 for radius'));

const spreadOf = (fields: Fields, name: string, varianceName = `${name}Variance`): Spread => ({
  mean: fields.number(name),
  variance: Math.abs(fields.number(varianceName)),
});

const radiansOf = (fields: Fields, name: string): Spread => times(spreadOf(fields, name), RAD_PER_DEG);

const colorOf = (fields: Fields, name: string): Spread[] =>
  ['Red', 'Green', 'Blue', 'Alpha'].map((channel) =>
    spreadOf(fields, `${name}${channel}`, `${name}Variance${channel}`),
  );

function changeOf(fields: Fields, startName: string, finishName: string): Change<Spread> {
  const [start, finish] = [spreadOf(fields, startName), spreadOf(fields, finishName)];
  return fields.engine === 'cocos2d' && finish.mean === SAME_AS_START ? { start } : { start, finish };
}

/** The others have y down, as we have. */
const ySignOf = ({ engine }: Fields): number => (engine === 'cocos2d' ? -1 : 1);

export const isFlipped = (fields: Fields): boolean =>
  fields.number('yCoordFlipped') === -1 && fields.engine === 'cocos2d';

function meanLifeSec(engine: Engine, givenSec: number): number {
  if (engine === 'Solar2D' && givenSec === 0) return SOLAR2D_LIFE_FOR_ZERO_SEC;
  return Math.max(givenSec, engine === 'Starling' ? STARLING_SHORTEST_LIFE_SEC : 0);
}

/** A flip makes cocos2d-x move particles against their velocity, which reverses the launch and every force. */
function gravityMode(fields: Fields): GravityMode {
  const ySign = ySignOf(fields);
  const [way, turnRad] = isFlipped(fields) ? [-1, Math.PI] : [1, 0];
  return {
    kind: 'gravity',
    scatterPx: [
      Math.abs(fields.number('sourcePositionVariancex')),
      Math.abs(fields.number('sourcePositionVariancey')),
    ],
    angleRad: plus(times(radiansOf(fields, 'angle'), ySign), turnRad),
    speed: spreadOf(fields, 'speed'),
    gravity: [fields.number('gravityx') * way, fields.number('gravityy') * way * ySign],
    outward: times(spreadOf(fields, 'radialAcceleration', 'radialAccelVariance'), way),
    clockwise: times(spreadOf(fields, 'tangentialAcceleration', 'tangentialAccelVariance'), way * ySign),
    ...(fields.flag('rotationIsDir') && { facingRad: turnRad }),
  };
}

/** A particle lies on the side of the emitter that is opposite its angle. Here a flip mirrors y alone. */
function radiusMode(fields: Fields): RadiusMode {
  const ySign = ySignOf(fields) * (isFlipped(fields) ? -1 : 1);
  return {
    kind: 'radius',
    angleRad: plus(times(radiansOf(fields, 'angle'), ySign), Math.PI),
    turnRadPerSec: times(radiansOf(fields, 'rotatePerSecond'), ySign),
    radiusPx: changeOf(fields, 'maxRadius', 'minRadius'),
  };
}

export function readDesign(fields: Fields): Design {
  const { engine } = fields;
  const maxParticles = Math.max(Math.trunc(fields.number('maxParticles')), 0);
  const life = spreadOf(fields, 'particleLifespan');
  const meanSec = meanLifeSec(engine, life.mean);
  const [rate, durationSec] = [fields.number('emissionRate'), fields.number('duration', -1)];
  // Every file has the keys of both modes, and neither set is unknown.
  const [gravity, radius] = [gravityMode(fields), radiusMode(fields)];
  return {
    engine,
    maxParticles,
    birthsPerSec: rate > 0 ? rate : maxParticles / meanSec || 0,
    durationSec: durationSec < 0 ? Infinity : durationSec,
    lifeSec: { ...life, mean: meanSec },
    isGrouped:
      engine === 'Solar2D' ? fields.flag('absolutePosition') : fields.number('positionType') === GROUPED,
    mode: fields.read('emitterType', emitterType) === 1 ? radius : gravity,
    sizePx: changeOf(fields, 'startParticleSize', 'finishParticleSize'),
    rotationRad: { start: radiansOf(fields, 'rotationStart'), finish: radiansOf(fields, 'rotationEnd') },
    color: { start: colorOf(fields, 'startColor'), finish: colorOf(fields, 'finishColor') },
  };
}
