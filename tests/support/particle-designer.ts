import { DT, range } from './numbers';

// The equations of cocos2d-x, Solar2D and Starling, a frame at a time and in each one's own axes. A config has the keys
// of a plist. This shares nothing with the importer.

const CHANNELS = ['Red', 'Green', 'Blue', 'Alpha'];
const radians = (degrees) => (degrees * Math.PI) / 180;
const unit = (value) => Math.min(Math.max(value, 0), 1);
const between = ([start, finish], share) => start + (finish - start) * share;

function bear(config, engine, random) {
  const [isCocos, isStarling] = [engine === 'cocos2d', engine === 'Starling'];
  const shortest = engine === 'Solar2D' ? 0 : -Infinity;
  const draw = (name, variance = `${name}Variance`) =>
    (config[name] ?? 0) + (config[variance] ?? 0) * (2 * random() - 1);
  const pair = (start, finish, least) => {
    const first = Math.max(draw(start), least);
    return [first, isCocos && config[finish] === -1 ? first : Math.max(draw(finish), least)];
  };
  const channelAt = (end, channel) => {
    const value = draw(`${end}Color${channel}`, `${end}ColorVariance${channel}`);
    return isStarling ? value : unit(value);
  };
  const [angle, speed] = [radians(draw('angle')), Math.max(draw('speed'), shortest)];
  const velocity = [speed * Math.cos(angle), speed * Math.sin(angle)];
  const [first, last] = [radians(draw('rotationStart')), radians(draw('rotationEnd'))];
  const facing = config.rotationIsDir ? -Math.atan2(velocity[1], velocity[0]) : first;
  return {
    age: 0,
    life: draw('particleLifespan'),
    place: ['x', 'y'].map((axis) => draw('', `sourcePositionVariance${axis}`)),
    velocity,
    radial: draw('radialAcceleration', 'radialAccelVariance'),
    tangential: draw('tangentialAcceleration', 'tangentialAccelVariance'),
    angle,
    turnRate: radians(draw('rotatePerSecond')),
    radius: pair('maxRadius', 'minRadius', shortest),
    size: pair('startParticleSize', 'finishParticleSize', isStarling ? 0.1 : 0),
    rotation: [facing, facing + last - first],
    color: CHANNELS.map((channel) => [channelAt('start', channel), channelAt('finish', channel)]),
  };
}

function move(particle, config, flip, seconds) {
  particle.age += seconds;
  if (config.emitterType === 1) {
    const angle = particle.angle + particle.turnRate * particle.age;
    const radius = between(particle.radius, particle.age / particle.life);
    particle.place = [-radius * Math.cos(angle), -radius * Math.sin(angle) * flip];
    return;
  }
  const { place, velocity, radial, tangential } = particle;
  const [outX, outY] = place.map((part) => part / (Math.hypot(...place) || 1));
  velocity[0] += ((config.gravityx ?? 0) + outX * radial - outY * tangential) * seconds;
  velocity[1] += ((config.gravityy ?? 0) + outY * radial + outX * tangential) * seconds;
  particle.place = place.map((part, axis) => part + velocity[axis] * seconds * flip);
}

/** Births first, each with the whole frame before it. The clock of births stands still while the pool is full. */
function* cocosOrSolarFrames(config, random, engine) {
  const { maxParticles, duration = -1 } = config;
  const flip = engine === 'cocos2d' ? (config.yCoordFlipped ?? 1) : 1;
  const gapSec = 1 / (config.emissionRate || maxParticles / config.particleLifespan);
  let [living, owedSec] = [[], 0];
  for (let elapsedSec = 0; ; elapsedSec = Math.fround(elapsedSec + Math.fround(DT))) {
    if (duration === -1 || elapsedSec <= duration) {
      if (living.length < maxParticles) owedSec += DT;
      for (; living.length < maxParticles && owedSec > gapSec; owedSec -= gapSec) {
        living.push(bear(config, engine, random));
      }
    }
    for (const particle of living) move(particle, config, flip, DT);
    yield (living = living.filter(({ age, life }) => age < life));
  }
}

/** Births last, each with the rest of its frame. A particle shows once more at the very end of its life. */
function* starlingFrames(given, random) {
  const config = { ...given, particleLifespan: Math.max(given.particleLifespan, 0.01) };
  const { maxParticles, particleLifespan, duration = -1 } = config;
  const advance = (particle, seconds) =>
    move(particle, config, 1, Math.min(seconds, particle.life - particle.age));
  let [living, owedSec] = [[], 0];
  for (let frame = 0; ; frame++) {
    living = living.filter(({ age, life }) => age < life - 1e-9);
    for (const particle of living) advance(particle, DT);
    if (duration < 0 || frame * DT < duration) {
      for (owedSec += DT; owedSec > 0; owedSec -= particleLifespan / maxParticles) {
        const particle = bear(config, 'Starling', random);
        if (living.length === maxParticles || particle.life <= 0) continue;
        advance(particle, owedSec);
        living.push(particle);
      }
    }
    yield living;
  }
}

/** As the screen shows it: y down, and every engine turns a sprite clockwise. */
function spriteOf({ age, life, place: [x, y], size, rotation, color }, config, isCocos) {
  const now = (ends) => between(ends, age / life);
  const [red, green, blue, alpha] = color.map((ends) => unit(now(ends)));
  const alphaCounts = [config.blendFuncSource, config.blendFuncDestination ?? 771].some((factor) =>
    [770, 771].includes(factor),
  );
  const look = { size: now(size), rotation: now(rotation), red, green, blue, alpha: alphaCounts ? alpha : 1 };
  return { x, y: isCocos ? -y : y, ...look };
}

/** The sprites after each of `steps`, oldest first. */
export function playInEngine(engine, config, steps, seed = 1) {
  // Lehmer's generator, from a seed that is spread over its range.
  let state = (seed * 715_827_883) % 2_147_483_647;
  const random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
  const isCocos = engine === 'cocos2d';
  const frames = (engine === 'Starling' ? starlingFrames : cocosOrSolarFrames)(config, random, engine);
  const shown = range(Math.max(...steps), (frame) => {
    const living = frames.next().value;
    return steps.includes(frame + 1) && living.map((particle) => spriteOf(particle, config, isCocos));
  });
  return steps.map((step) => shown[step - 1]);
}

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

/** The config that a pex holds. */
export function configOfPex(text) {
  const entries = [...text.matchAll(/<(\w+) ([^>]*)>/g)].flatMap(([, tag, attributes]) =>
    [...attributes.matchAll(/(\w+)="([^"]*)"/g)].map(([, name, value]) => {
      const ending = name === 'value' ? '' : name.length === 1 ? name : capitalised(name);
      return [tag.replace('LifeSpan', 'Lifespan').replace('Finish', 'finish') + ending, Number(value)];
    }),
  );
  return Object.fromEntries(entries);
}

export function pexOf(config) {
  const attributes = {};
  for (const [key, value] of Object.entries(config)) {
    const [, tag, ending = 'value'] = /^(.+?)(Red|Green|Blue|Alpha|x|y)?$/.exec(key);
    attributes[tag] = `${attributes[tag] ?? ''} ${ending.toLowerCase()}="${value}"`;
  }
  const lines = Object.entries(attributes).map(([tag, text]) => `  <${tag}${text}/>`);
  return ['<particleEmitterConfig>', ...lines, '</particleEmitterConfig>'].join('\n');
}
