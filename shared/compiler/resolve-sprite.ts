import type { Effect, Sprite, System, Texture } from '../document/schema';
import { DEFAULT_PLAY_MODE, SPRITE_DEFAULTS, SPRITE_SETTINGS } from '../document/settings';
import { type Expr, stepInput, tweakable, tweakableLiteral } from '../ir/expr';
import { widen } from '../ir/ops';
import { saltFor } from '../ir/random';
import type { Reporter } from './diagnostic';
import type { FrameChoice } from './program';
import { resolveInRange } from './resolve-in-range';

/** The sprite's settings. Chance and blending take code. The rest are values, so no choice among them changes it. */
export interface SpriteValues {
  readonly sizePx: Expr;
  /** Its width and height are one number. */
  readonly isSquare: boolean;
  readonly fps: Expr;
  /** No `fps` is given, so an animation with times of its own plays by those. */
  readonly keepsOwnTimes: Expr;
  readonly stretches: Expr;
  readonly loops: Expr;
  readonly salt: Expr;
  readonly picksAtRandom: boolean;
  readonly startsAtRandom: boolean;
  readonly blendsFrames: boolean;
  readonly knobsRead: readonly string[];
}

export function resolveSprite(
  { id, sprite = {} }: System,
  knobs: Effect['knobs'],
  report: Reporter,
): SpriteValues {
  const knobsRead: string[] = [];
  const valueOf = (name: keyof typeof SPRITE_SETTINGS): Expr => {
    const { type, source } = resolveInRange(
      `sprite.${name}`,
      sprite[name],
      SPRITE_SETTINGS[name],
      knobs,
      report,
    );
    if (source.kind === 'knob') knobsRead.push(source.name);
    return tweakable(type, source);
  };
  const flag = (isSet: boolean): Expr => tweakableLiteral('bool', Number(isSet));
  const hasOwnSize = sprite.size === undefined && sprite.texture !== undefined;
  const size = hasOwnSize ? stepInput('frameSize') : valueOf('size');
  const play = sprite.play ?? DEFAULT_PLAY_MODE;
  return {
    sizePx: widen(size, 'vec2'),
    isSquare: size.type === 'f32',
    fps: valueOf('fps'),
    keepsOwnTimes: flag(sprite.fps === undefined),
    stretches: flag(play === 'stretch'),
    loops: flag(play === 'loop'),
    salt: saltFor(id, 'sprite'),
    picksAtRandom: (sprite.pick ?? SPRITE_DEFAULTS.pick) !== 'all',
    startsAtRandom: sprite.randomStart ?? SPRITE_DEFAULTS.randomStart,
    blendsFrames: sprite.blendFrames ?? SPRITE_DEFAULTS.blendFrames,
    knobsRead,
  };
}

export function frameChoiceOf(sprite: Sprite = {}, texture: Texture | undefined): FrameChoice {
  return {
    names: [sprite.frames ?? texture?.frames ?? []].flat(),
    pick: sprite.pick ?? SPRITE_DEFAULTS.pick,
    blends: sprite.blendFrames ?? SPRITE_DEFAULTS.blendFrames,
  };
}
