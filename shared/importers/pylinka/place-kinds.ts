import { STEP_RATE } from './emitter';
import { batchSize, kind, type Kinds, LIVING, NUMBER, PAIR, same, type Site, spaceOf } from './kind';

const FORCE = { ...PAIR, ...LIVING };

/** The root mean square length of Pylinka's turbulence at a strength of 1, sampled from its formula. Ours is 1. */
const TURBULENCE_GAIN = 0.458;

/** A node that only hands on a value is not needed, unless it would then be missed. */
const canMelt = ({ isIdle, readers }: Site): boolean => !isIdle && readers.length > 0;

/** The families `shape` and `field`. */
export const PLACE_KINDS: Kinds = {
  'shape.point': kind(PAIR, { offset: [0, 0] }, ({ offset }, site) =>
    canMelt(site) ? offset : site.add('shape.point', { offset }),
  ),
  'shape.rectangle': same(PAIR, 'shape.rectangle', { size: [100, 100] }),
  'shape.circle': same(PAIR, 'shape.circle', { radius: 50 }),
  'shape.torus': same(PAIR, 'shape.ring', { innerRadius: 20, outerRadius: 50 }, { uniformBy: 'radius' }),
  'shape.burstRing': kind(PAIR, { radius: 50 }, ({ radius }, site) =>
    site.add('shape.evenRing', { radius, count: batchSize(site) }),
  ),
  'shape.polygonalChain': same(PAIR, 'shape.line', { start: [0, 0], end: [100, 0] }),

  'field.gravity': same(FORCE, 'field.gravity', { g: [0, 300] }),
  'field.directional': same(FORCE, 'field.directional', { strength: 0, angle: 0 }),
  'field.drag': kind({ ...NUMBER, ...LIVING }, { coefficient: 1 }, ({ coefficient }, site) =>
    canMelt(site) ? coefficient : site.add('field.drag', { coefficient }),
  ),
  'field.radial': kind(FORCE, { center: [0, 0], strength: 0 }, (inputs, site) => {
    site.usesWorld();
    return site.add('field.radial', inputs);
  }),
  'field.vortex': same(
    FORCE,
    'field.vortex',
    { center: [0, 0], strength: 300, pull: 0, radius: 240 },
    { space: 'emitter' },
  ),
  'field.obstacle': kind(
    FORCE,
    { center: [0, 0], velocity: [0, 0], radius: 140, strength: 2400, softness: 0.5, swirl: 0, carry: 0 },
    (inputs, site) => {
      const space = spaceOf(site);
      if (space === 'emitter' && site.system.ridesPath && inputs.carry !== 0)
        site.say('also carries particles along with the emitter, which it does not in Pylinka.');
      return site.add('field.obstacle', inputs, { space });
    },
  ),
  'field.turbulence': kind(
    FORCE,
    { strength: 200, scale: 120, speed: 1 },
    ({ strength, scale, speed }, site) => {
      // At any speed but zero, Pylinka draws a new field in every step.
      const renewalsPerSec = site.valueOf(speed) === 0 ? 0 : STEP_RATE;
      site.say(
        renewalsPerSec === 0
          ? 'has eddies of the same size and force, in other places.'
          : `is renewed in every step, as in Pylinka, with eddies of the same size and force in other places. Lower its "speed" from ${STEP_RATE} for smooth swirls.`,
      );
      if (typeof speed !== 'number') site.say('no longer takes its "speed" from a wire or a knob.');
      const scaled =
        typeof strength === 'number'
          ? Number((strength * TURBULENCE_GAIN).toPrecision(3))
          : site.add('math.mul', { a: strength, b: TURBULENCE_GAIN }, {}, 'turbulenceStrength');
      return site.add('field.turbulence', { strength: scaled, scale, speed: renewalsPerSec });
    },
  ),
};
