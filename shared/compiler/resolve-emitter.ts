import type { Effect, Setting, System } from '../document/schema';
import {
  DEFAULT_EMITTER_MODE,
  DEFAULT_PLAY_MODE,
  EMITTER_SETTINGS,
  SETTINGS_OF_MODE,
  SPRITE_SETTINGS,
  type ValueSpec,
} from '../document/settings';
import { type Expr, stepInput, tweakable, tweakableLiteral } from '../ir/expr';
import { widen } from '../ir/ops';
import { figure } from '../messages';
import type { Reporter } from './diagnostic';
import type { EmitterProgram } from './program';
import { type Resolved, resolveSetting, savedComponents } from './resolve-setting';

/** The sprite's settings. All are values, so that no choice among them changes the code. */
export interface SpriteValues {
  readonly sizePx: Expr;
  readonly fps: Expr;
  readonly stretches: Expr;
  readonly loops: Expr;
}

function resolveInRange(
  name: string,
  setting: Setting | undefined,
  spec: ValueSpec,
  knobs: Effect['knobs'],
  report: Reporter,
): Resolved {
  const resolved = resolveSetting(name, setting, spec, knobs, report);
  const { min = -Infinity, max = Infinity } = spec;
  const stray = savedComponents(resolved.source, knobs).find((part) => part < min || part > max);
  if (stray !== undefined) {
    const fix = stray < min ? `at least ${min}` : `at most ${figure(max)}`;
    report.error('out-of-range', `"${name}" is ${stray}. Make it ${fix}.`);
  }
  return resolved;
}

export function resolveEmitter(
  { emitter = {} }: System,
  knobs: Effect['knobs'],
  report: Reporter,
): EmitterProgram {
  const mode = emitter.mode ?? DEFAULT_EMITTER_MODE;
  if (emitter.mode === undefined && emitter.count !== undefined) {
    report.error('missing-mode', 'The emitter has a "count" but no "mode". Add "mode": "once" or "burst".');
  }
  const names = SETTINGS_OF_MODE[mode].filter(
    (name) => name !== 'duration' || emitter.duration !== undefined,
  );
  const settings = names.map((name) => {
    const { source } = resolveInRange(
      `emitter.${name}`,
      emitter[name],
      EMITTER_SETTINGS[name],
      knobs,
      report,
    );
    return [name, source] as const;
  });
  return { mode, settings: Object.fromEntries(settings) };
}

export function resolveSprite(
  { sprite = {} }: System,
  knobs: Effect['knobs'],
  report: Reporter,
): SpriteValues {
  const valueOf = (name: keyof typeof SPRITE_SETTINGS): Expr => {
    const { type, source } = resolveInRange(
      `sprite.${name}`,
      sprite[name],
      SPRITE_SETTINGS[name],
      knobs,
      report,
    );
    return tweakable(type, source);
  };
  const hasOwnSize = sprite.size === undefined && sprite.texture !== undefined;
  const play = sprite.play ?? DEFAULT_PLAY_MODE;
  return {
    sizePx: hasOwnSize ? stepInput('frameSize') : widen(valueOf('size'), 'vec2'),
    fps: valueOf('fps'),
    stretches: tweakableLiteral('bool', Number(play === 'stretch')),
    loops: tweakableLiteral('bool', Number(play === 'loop')),
  };
}
