import { LIMITS } from '../../document/limits';
import { InputError } from '../../input-error';
import { own } from '../../lookup';
import { figure, quote } from '../../messages';
import type { Say } from '../remarks';
import type { Animation, Behaviours, Ramp } from './config';
import { type Fields, rangeOf } from './fields';
import { COLOR, constantRamp, NUMBER, readRamp } from './read-ramp';
import { readChains, readRect } from './read-shape';

type ReadBehaviour = (config: Fields, say: Say) => Behaviours;

const DEFAULT_FPS = 60;
/** What Pixi follows where a `movePath` has no formula. */
const DEFAULT_PATH = 'x';

const rampWithFactor = (config: Fields, name: string, say: Say): Ramp =>
  readRamp(config.object(name), NUMBER, say, rangeOf(config.number('minMult', 1), 1));

/** An entry is a name, or `{ texture, count }` for one that repeats. */
function readFrames(config: Fields): string[] {
  let total = 0;
  return config.list('textures').flatMap((entry, index) => {
    const held = config.child(typeof entry === 'string' ? { texture: entry } : entry, `textures[${index}]`);
    const count = Math.max(Math.ceil(held.number('count', 1)), 1);
    if ((total += count) > LIMITS.frames) {
      throw new InputError(`${config.pathOf('textures')}: expected at most ${figure(LIMITS.frames)} frames`);
    }
    return Array<string>(count).fill(held.text('texture'));
  });
}

function readAnimation(anim: Fields): Animation {
  const rate = anim.take('framerate') === 'matchLife' ? -1 : anim.number('framerate', 0);
  const fps = rate < 0 ? undefined : rate || DEFAULT_FPS;
  return { frames: readFrames(anim), fps, loops: anim.flag('loop') && fps !== undefined };
}

function readSpawnShape(config: Fields, say: Say): Behaviours {
  const type = config.text('type');
  if (type === 'rect') return { shape: readRect(config.object('data')) };
  if (type === 'polygonalChain') return { shape: readChains(config, 'data') };
  if (type === 'torus' || type === 'circle') {
    const data = config.object('data');
    const radii = rangeOf(data.number('innerRadius', 0), data.number('radius', 0));
    return { shape: { kind: 'torus', center: data.point(), radii, aims: data.flag('affectRotation') } };
  }
  config.pass();
  say(`The spawn shape ${quote(type)} is not one of Pixi's own, so particles are born at a point.`);
  return {};
}

const BEHAVIOURS: Readonly<Record<string, ReadBehaviour>> = {
  alpha: (config, say) => ({ alpha: readRamp(config.object('alpha'), NUMBER, say) }),
  alphaStatic: (config) => ({ alpha: constantRamp([config.number('alpha', 1)]) }),
  scale: (config, say) => ({ scale: rampWithFactor(config, 'scale', say) }),
  scaleStatic: (config) => ({ scale: constantRamp([1], config.range('min', 'max', 1)) }),
  color: (config, say) => ({ color: readRamp(config.object('color'), COLOR, say) }),
  colorStatic: (config) => ({ color: constantRamp(config.color('color')) }),
  blendMode: (config) => ({ blendMode: config.text('blendMode', 'normal') }),

  moveSpeed: (config, say) => ({
    motion: { kind: 'speed', speed: rampWithFactor(config, 'speed', say) },
  }),
  moveSpeedStatic: (config) => ({
    motion: { kind: 'speed', speed: constantRamp([1], config.range('min', 'max', 0)) },
  }),
  movePath: (config, say) => ({
    motion: {
      kind: 'path',
      speed: rampWithFactor(config, 'speed', say),
      formula: config.text('path', DEFAULT_PATH),
    },
  }),
  moveAcceleration: (config) => ({
    motion: {
      kind: 'acceleration',
      startSpeed: config.range('minStart', 'maxStart', 0),
      acceleration: config.object('accel').point(),
      maxSpeed: config.number('maxSpeed', 0),
      aligns: config.flag('rotate'),
    },
  }),

  rotation: (config) => ({
    headingsDeg: [config.range('minStart', 'maxStart', 0)],
    spin: { degPerSec: config.range('minSpeed', 'maxSpeed', 0), degPerSec2: config.number('accel', 0) },
  }),
  rotationStatic: (config) => ({ headingsDeg: [config.range('min', 'max', 0)] }),
  noRotation: (config) => ({ facingDeg: config.number('rotation', 0) }),

  spawnPoint: () => ({}),
  spawnShape: readSpawnShape,
  spawnBurst: (config) => ({
    fan: {
      startDeg: config.number('start', 0),
      spacingDeg: config.number('spacing', 0),
      distancePx: config.number('distance', 0),
    },
  }),

  textureSingle: (config) => ({
    art: { kind: 'random', frames: [config.text('texture', '')].filter(Boolean) },
  }),
  textureRandom: (config) => ({ art: { kind: 'random', frames: readFrames(config) } }),
  textureOrdered: (config) => ({ art: { kind: 'ordered', frames: readFrames(config) } }),
  animatedSingle: (config) => ({
    art: { kind: 'animated', animations: [readAnimation(config.object('anim'))] },
  }),
  animatedRandom: (config) => ({
    art: { kind: 'animated', animations: config.objects('anims').map(readAnimation) },
  }),
};

/** Reads the list of behaviours that version 5 has. */
export function readBehaviours(root: Fields, say: Say): Behaviours {
  const all: Behaviours = {};
  const typeBySlot = new Map<string, string>();
  // The two kinds of rotation add up. Of any other rivals, the last has its way.
  const headingsByType = new Map<string, Behaviours['headingsDeg']>();
  for (const entry of root.objects('behaviors')) {
    const type = entry.text('type');
    const read = own(BEHAVIOURS, type);
    if (!read) {
      entry.pass();
      say(`The behaviour ${quote(type)} is not one of Pixi's own, and is left out.`);
      continue;
    }
    const { headingsDeg, ...slots } = read(entry.object('config'), say);
    for (const slot of [...Object.keys(slots), ...(headingsDeg ? [type] : [])]) {
      const rival = typeBySlot.get(slot);
      if (rival) say(`The behaviour ${quote(rival)} is left out for the later ${quote(type)}.`);
      typeBySlot.set(slot, type);
    }
    if (headingsDeg) headingsByType.set(type, headingsDeg);
    Object.assign(all, slots);
  }
  return { ...all, headingsDeg: [...headingsByType.values()].flatMap((ranges) => ranges ?? []) };
}
