import type { PointerMode } from '#shared/engine/pointer';
import { capitalised, figure } from '#shared/messages';
import { controlIn, drivableKnobsOf, knobOfControl, trailsSecOf } from '#shared/stage/controls';
import type { StageFigures } from '#shared/stage/figures';
import { CONTROL_NAMES, type ControlName, CONTROLS, type StageSetup } from '#shared/stage/setup';
import type { StageState } from '#shared/stage/stage-state';
import { OPEN_EFFECT_ID, type World } from '#shared/stage/world';
import { labelOf } from '../../inspector/labels';
import { formatPercent } from '../../ui/numbers';

const WORLD_KEYS = [...'1234567890-'];
const NO_VALUE = '–';

/** The row of digits, in the order of the worlds. The studio's open effect has a key of its own. */
export const keyOfWorld = ({ id }: Pick<World, 'id'>, index: number): string | undefined =>
  id === OPEN_EFFECT_ID ? 'E' : WORLD_KEYS[index];

export interface ControlRow {
  readonly name: ControlName;
  /** The world's own word for it, if that is another. */
  readonly alias: string | undefined;
  readonly isEnabled: boolean;
  readonly value: number;
  readonly text: string;
}

export function controlRowsOf(world: World, setup: StageSetup): ControlRow[] {
  return CONTROL_NAMES.map((name) => {
    const { isEnabled, label } = controlIn(world, name);
    const value = name === 'trails' ? trailsSecOf(world, setup) : setup[name];
    const unit = CONTROLS[name].unit === 's' ? ' s' : '×';
    const alias = label && label.toLowerCase() !== name ? label : undefined;
    return { name, alias, isEnabled, value, text: isEnabled ? value.toFixed(2) + unit : NO_VALUE };
  });
}

export interface Choice<Value> {
  readonly value: Value;
  readonly title: string;
}

export function variantChoicesOf({ variants }: World): Choice<string | undefined>[] {
  const named = Object.keys(variants).map((value) => ({ value, title: capitalised(value) }));
  return named.length === 0 ? [] : [{ value: undefined, title: 'Original' }, ...named];
}

/** The knobs that a sound can drive, each under the name that its control shows. */
export function knobChoicesOf(world: World): Choice<string>[] {
  const controls = Object.values(world.stage.controls ?? {});
  return drivableKnobsOf(world).map((value) => {
    const label = controls.find((control) => control?.knob === value)?.label;
    return { value, title: label ? capitalised(label) : labelOf(value) };
  });
}

/** In a world that lacks the chosen knob, a sound drives the glow, or else the first knob that it can. */
export function drivenKnobOf(world: World, chosen: string | undefined): string | undefined {
  const drivable = drivableKnobsOf(world);
  return (
    [chosen, knobOfControl(world, 'glow')].find((name) => name && drivable.includes(name)) ?? drivable[0]
  );
}

export function gestureHintOf(mode: PointerMode, isTouch: boolean): string {
  const [move, click] = isTouch ? ['drag', 'tap'] : ['move', 'click'];
  const moving = mode === 'none' ? [] : [`${move} to ${mode}`];
  return capitalised([...moving, `${click} for a shockwave`, 'hold for a well'].join(', '));
}

/** A morph is counted in steps, so a paused stage still shows the old world under the new one's name. */
export function activityOf({ isPaused, isTouring, figures }: StageState): string | undefined {
  if (!isPaused) return isTouring ? 'Touring' : undefined;
  return `Paused at step ${figures.steps}${figures.isMorphing ? '. Play to see the change' : ''}`;
}

/** By their names. What the governor has taken shows only while it has. */
export function figureTextsOf(figures: StageFigures): Record<string, string> {
  const { framesPerSec, frameMs, simulationMs, drawn, budgetCount, budget, resolution } = figures;
  const whilePlaying = (text: string): string => (framesPerSec > 0 ? text : NO_VALUE);
  const cut = budget < 1 ? ` · ${formatPercent(budget)}` : '';
  return {
    Frames: whilePlaying(`${framesPerSec.toFixed(framesPerSec < 10 ? 1 : 0)} /s`),
    'Frame time': whilePlaying(`${frameMs.toFixed(1)} ms`),
    Simulation: whilePlaying(`${simulationMs.toFixed(1)} ms`),
    Drawn: figure(drawn),
    Budget: budgetCount === undefined ? NO_VALUE : figure(budgetCount) + cut,
    ...(resolution < 1 && { Resolution: formatPercent(resolution) }),
  };
}

/** For a picture or a film. A world's name is its author's text, so only letters and digits of it are kept. */
export function fileNameOf(worldName: string, seed: number, extension: string): string {
  const words = worldName.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['stage'];
  return `${[...words.join('-')].slice(0, 48).join('')}-${seed}.${extension}`;
}

/** Any text gives a valid set-up, so without this a slip of the clipboard would reset the stage. */
export const problemWithLink = (text: string): string | undefined =>
  /^&*(\w+=[^&]*&+)*[a-z]=/.test(text.slice(text.indexOf('#') + 1))
    ? undefined
    : 'This is not a link to the stage. One looks like #w=galaxy&p=ember.';
