import { clamp } from '../clamp';
import type { ValueKnob } from '../document/schema';
import type { KnobControl } from '../document/stage-block';
import { valueKnob } from '../document/value-knob';
import { own } from '../lookup';
import type { AnyKnobs } from '../runtime/knob-values';
import { stopsOfPalette } from './palettes';
import { type ControlName, CONTROLS, type StageSetup } from './setup';
import type { World } from './world';

/** A knob that follows a level from 0 to 1, such as the microphone's. */
export interface Drive {
  readonly knob: string;
  readonly level: number;
}

/** What a knob without a `max` is multiplied by at the full level. */
const MOST_DRIVEN = 3;

function numberKnob({ program }: World, name: string): ValueKnob | undefined {
  const knob = valueKnob(program.knobs, name);
  return knob?.type === 'f32' ? knob : undefined;
}

/** Undefined where the stage block names no knob, or one that is not a number. */
export function knobOfControl(world: World, control: KnobControl): string | undefined {
  const name = world.stage.controls?.[control]?.knob;
  return name !== undefined && numberKnob(world, name) ? name : undefined;
}

export function paletteKnobOf({ stage: { palette }, program }: World): string | undefined {
  return palette !== undefined && own(program.knobs, palette)?.type === 'gradient' ? palette : undefined;
}

/** How a world presents one of the seven controls. `label` is its own word for it, if it has one. */
export function controlIn(world: World, name: ControlName): { isEnabled: boolean; label?: string } {
  if (name === 'speed' || name === 'trails') return { isEnabled: true };
  return { isEnabled: knobOfControl(world, name) !== undefined, label: world.stage.controls?.[name]?.label };
}

/** The count is not among them: it changes by a morph, which is too slow to follow a sound. */
export const drivableKnobsOf = (world: World): string[] =>
  Object.keys(world.program.knobs).filter(
    (name) => numberKnob(world, name) && name !== knobOfControl(world, 'count'),
  );

/** The variant's values, the controls on top of those, and the palette. `countShare` is the screen's and the governor's. */
export function knobValuesOf(world: World, setup: StageSetup, countShare = 1): AnyKnobs {
  const values = new Map(Object.entries(own(world.variants, setup.variant ?? '') ?? {}));
  const turn = (control: KnobControl, share = 1): void => {
    const name = knobOfControl(world, control);
    const knob = name === undefined ? undefined : numberKnob(world, name);
    // A knob that is left alone goes on following its keys.
    if (name === undefined || !knob || (setup[control] === 1 && share === 1)) return;
    const base = Number(values.get(name) ?? knob.value);
    // The share comes after the top of the range, or the governor's first cuts could change nothing.
    const value = clamp(clamp(base * setup[control], knob.min, knob.max) * share, knob.min);
    values.set(name, control === 'count' ? Math.round(value) : value);
  };
  turn('count', countShare);
  for (const control of ['size', 'glow', 'force', 'damping'] as const) turn(control);
  const [palette, stops] = [paletteKnobOf(world), stopsOfPalette(setup.palette)];
  if (palette !== undefined && stops) values.set(palette, stops);
  return Object.fromEntries(values);
}

const numberIn = (world: World, values: AnyKnobs, name: string): number =>
  Number(own(values, name) ?? numberKnob(world, name)?.value);

/** What these values ask for, if the world has a count. */
export function countIn(world: World, values: AnyKnobs): number | undefined {
  const name = knobOfControl(world, 'count');
  return name === undefined ? undefined : numberIn(world, values, name);
}

/** Silence leaves the knob as it is, and the full level takes it to the top of its range. */
export function withDrive(world: World, values: AnyKnobs, drive: Drive | undefined): AnyKnobs {
  if (!drive || !drivableKnobsOf(world).includes(drive.knob)) return values;
  const rest = numberIn(world, values, drive.knob);
  const top = numberKnob(world, drive.knob)?.max ?? rest * MOST_DRIVEN;
  return { ...values, [drive.knob]: rest + (top - rest) * clamp(drive.level || 0, 0, 1) };
}

/** The text that a world spells, if it has a text mask. */
export function textOf({ program }: World): string | undefined {
  const sources = program.systems.flatMap(({ masks }) => masks.map(({ source }) => source));
  return sources.find((source) => source !== undefined && 'text' in source)?.text;
}

export const trailsSecOf = ({ stage }: World, { trails }: StageSetup): number =>
  trails ?? clamp(stage.trails ?? 0, CONTROLS.trails.min, CONTROLS.trails.max);
