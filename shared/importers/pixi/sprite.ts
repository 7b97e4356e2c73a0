import { dequal } from 'dequal';
import { LIMITS } from '../../document/limits';
import type { Emitter, Sprite } from '../../document/schema';
import { DEFAULT_PLAY_MODE } from '../../document/settings';
import type { ImportedTexture } from '../importer';
import { pictureAt } from '../picture-at';
import type { Animation } from './config';
import type { Values } from './values';

export const TEXTURE = 'particle';

export interface Appearance {
  readonly sprite: Sprite;
  readonly image: ImportedTexture;
}

const distinct = (names: readonly string[]): string[] => [...new Set(names)];

function stills(frames: readonly string[] | undefined): Appearance {
  if (!frames?.length) return { sprite: {}, image: { given: true } };
  const names = distinct(frames);
  if (names.length === 1) return { sprite: {}, image: { image: names.map(pictureAt) } };
  return { sprite: { frames }, image: { frames: names } };
}

/** A looping sprite wraps the birth number to a frame. */
function showInTurn({ graph, config }: Values, { mode }: Emitter, frameCount: number): void {
  const source = [
    '// Counts births on from one burst to the next.',
    `in interval = ${config.intervalSec};`,
    '',
    'out number = round((time - age) / interval) * spawnCount + spawnIndex;',
  ].join('\n');
  const frame =
    mode === 'burst' && config.perWave % frameCount !== 0
      ? graph.add('birthNumber', 'math.expression', {}, { source })
      : graph.add('birthNumber', 'input.spawnIndex');
  graph.add('frame', 'output.writeFrame', { frame });
}

function playOf({ fps, loops }: Animation): Sprite {
  if (fps === undefined) return { play: 'stretch' };
  const play = loops ? 'loop' : 'hold';
  return play === DEFAULT_PLAY_MODE ? { fps } : { fps, play };
}

/** Picks one of some animations that lie end to end, and plays it at a pace of its own. */
function playerSource(animations: readonly Animation[]): string {
  const lines = ['// Plays one of the animations, each at its own pace.'];
  lines.push(`let pick = floor(random(0, ${animations.length}));`);
  let first = 0;
  animations.forEach(({ frames: { length }, fps, loops }, index) => {
    const played = fps === undefined ? `ageNormalized * ${length}` : `age * ${fps}`;
    const frame = `${first} + ${loops ? `mod(${played}, ${length})` : `min(${played}, ${length - 1})`}`;
    const value = index === 0 ? frame : `select(upTo${index}, ${frame}, pick == ${index})`;
    lines.push(
      index === animations.length - 1 ? `out frame = ${value};` : `let upTo${index + 1} = ${value};`,
    );
    first += length;
  });
  return lines.join('\n');
}

function animated({ graph, say }: Values, animations: readonly Animation[]): Appearance {
  const [first] = animations;
  const all = animations.flatMap(({ frames }) => frames);
  if (!first || distinct(all).length === 1) return stills(all);
  if (animations.length === 1) return { ...stills(all), sprite: { frames: all, ...playOf(first) } };
  if (animations.some((each) => !dequal(playOf(each), playOf(first)))) {
    const source = playerSource(animations);
    if (source.length <= LIMITS.expressionLength && all.length <= LIMITS.frames) {
      graph.add('frame', 'output.writeFrame', {
        frame: graph.add('player', 'math.expression', {}, { source }),
      });
      return stills(all);
    }
    say('animatedRandom has too many animations to keep their own framerate and loop. All take the first.');
  }
  const byName = Object.fromEntries(
    animations.map(({ frames }, index) => [`animation ${index + 1}`, frames]),
  );
  return {
    sprite: { frames: Object.keys(byName), pick: 'animation', ...playOf(first) },
    image: { frames: distinct(all), animations: byName },
  };
}

export function appearanceOf(values: Values, emitter: Emitter): Appearance {
  const { art = { kind: 'random' } } = values.config;
  if (art.kind === 'animated') {
    const playable = art.animations.filter(({ frames }) => frames.length > 0);
    return animated(values, playable);
  }
  const { sprite, image } = stills(art.frames);
  if ('image' in image) return { sprite, image };
  if (art.kind === 'random') return { sprite: { ...sprite, pick: 'frame' }, image };
  showInTurn(values, emitter, art.frames?.length ?? Infinity);
  return { sprite, image };
}
