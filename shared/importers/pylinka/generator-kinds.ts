import type { Input } from '../../document/schema';
import type { Literal, ValueType } from '../../document/values';
import { own } from '../../lookup';
import { quote } from '../../messages';
import { type Ease, readEase } from './eases';
import { STEP_RATE } from './emitter';
import { batchSize, type Kind, kind, type Kinds, LIVING, NUMBER, PAIR, same, type Site } from './kind';

const WHITE_NOISE = `// White noise.
in scale = 1;
in speed = 1;

let phase = scale * dot(position, vec2(12.9898, 78.233)) + time * speed;
out noise = 2 * fract(43758.5453 * sin(phase)) - 1;
`;

/** Our own node for a number over life, by the output that it feeds. */
const OVER_LIFE_FOR: Readonly<Record<string, string>> = {
  'output.writeAlpha': 'gen.alphaOverLife',
  'output.writeScale': 'gen.scaleOverLife',
  'output.writeRotation': 'gen.rotationOverLife',
};

function easeOf(site: Site): Ease {
  const text = site.option('ease') ?? 'linear';
  const ease = readEase(text);
  if (ease === undefined) site.say(`has the ease ${quote(text)}, which is not known. It is now linear.`);
  return ease ?? 'linear';
}

function writeOverLife({ from, to }: Record<'from' | 'to', Input>, site: Site, ours?: string): Input {
  const ease = easeOf(site);
  if (typeof ease !== 'string') {
    if (typeof from === 'number' && typeof to === 'number')
      return site.add('gen.curveOverLife', { scale: to - from, offset: from }, { curve: ease });
    return site.add('math.mix', {
      a: from,
      b: to,
      t: site.add('gen.curveOverLife', {}, { curve: ease }, 'pace'),
    });
  }
  const fitting = ours ?? own(OVER_LIFE_FOR, site.readers[0]?.kind ?? '');
  if (fitting) return site.add(fitting, { from, to }, { ease });
  return site.add(
    'gen.ease',
    { t: site.add('input.ageNormalized', {}, {}, 'ageNormalized'), from, to },
    { ease },
  );
}

const overLife = (gives: ValueType, from: Literal, to: Literal, ours?: string): Kind =>
  kind({ gives, ...LIVING }, { from, to }, (inputs, site) => writeOverLife(inputs, site, ours));

const inWorld = (traits: Pick<Kind, 'gives' | 'stage'>, ours: string): Kind =>
  kind(traits, {}, (_, site) => {
    site.usesWorld();
    return site.add(ours);
  });

const unused = kind({}, {}, (_, site) => {
  site.option('asset');
  site.say("is left out. It draws nothing in Pylinka, where the picture is the system's texture.");
  return undefined;
});

/** The families `input`, `gen` and `tex`. */
export const GENERATOR_KINDS: Kinds = {
  'input.position': inWorld({ ...PAIR, ...LIVING }, 'input.position'),
  'input.velocity': same({ ...PAIR, ...LIVING }, 'input.velocity'),
  'input.emitterPosition': inWorld(PAIR, 'input.emitterPosition'),
  'input.emitterVelocity': same(PAIR, 'input.emitterVelocity'),
  'input.age': same({ ...NUMBER, ...LIVING }, 'input.age'),
  'input.ageNormalized': same({ ...NUMBER, ...LIVING }, 'input.ageNormalized'),
  'input.life': same({ ...NUMBER, ...LIVING }, 'input.life'),
  'input.time': same(NUMBER, 'input.time'),
  'input.frame': kind(NUMBER, {}, (_, site) =>
    site.add('math.mul', { a: site.add('input.time', {}, {}, 'time'), b: STEP_RATE }),
  ),
  'input.spawnIndex': kind(NUMBER, {}, (_, site) => {
    const size = batchSize(site);
    if (size === undefined) return site.add('input.spawnIndex');
    const a = site.add('input.spawnIndex', {}, {}, 'births');
    return site.add('math.binary', { a, b: size }, { function: 'mod' });
  }),

  'gen.random': same(NUMBER, 'gen.randomRange'),
  'gen.frameRandom': same({ ...NUMBER, ...LIVING }, 'gen.flicker'),
  'gen.randomRange': same(NUMBER, 'gen.randomRange', { min: 0, max: 1 }),
  'gen.randomVec2': same(PAIR, 'gen.randomVec2', { min: [0, 0], max: [1, 1] }),
  'gen.curveOverLife': overLife('f32', 0, 1),
  'gen.numberOverLife': overLife('f32', 0, 1),
  'gen.scaleOverLife': overLife('f32', 1, 0, 'gen.scaleOverLife'),
  'gen.alphaOverLife': overLife('f32', 1, 0, 'gen.alphaOverLife'),
  'gen.colorOverLife': overLife('color', '#ffffff', '#ffffff00', 'gen.colorOverLife'),
  'gen.ease': kind(NUMBER, { t: 0 }, ({ t }, site) => {
    const ease = easeOf(site);
    return typeof ease === 'string'
      ? site.add('gen.ease', { t }, { ease })
      : site.add('gen.curve', { t }, { curve: ease });
  }),
  'gen.noise': kind({ ...NUMBER, ...LIVING }, { scale: 1, speed: 1 }, (inputs, site) => {
    // At zero, it is the same for all particles or stands still, which no random draw does.
    if (!Object.values(inputs).every((input) => typeof input === 'number' && input !== 0)) {
      site.say('is white noise from a sine, whose values differ between GPUs.');
      return site.add('math.expression', inputs, { source: WHITE_NOISE });
    }
    site.say('is white noise, so it is now a Flicker: each particle draws a new number in every step.');
    return site.add('gen.flicker', { min: -1, max: 1 });
  }),

  'tex.single': unused,
  'tex.random': unused,
};
