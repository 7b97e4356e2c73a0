import { clamp } from '../clamp';
import { MOST_SEED } from '../document/play-limits';
import { POINTER_MODES, type PointerMode } from '../engine/pointer';
import { own } from '../lookup';
import { checkedPalette, type Palette } from './palettes';

export const CONTROL_NAMES = ['count', 'size', 'glow', 'trails', 'force', 'damping', 'speed'] as const;
export type ControlName = (typeof CONTROL_NAMES)[number];

export interface ControlRange {
  readonly min: number;
  readonly max: number;
  readonly step: number;
  /** `×` multiplies what the world's author chose. */
  readonly unit: '×' | 's';
}

const STEPS_A_UNIT = 100;
const times = (min: number, max: number): ControlRange => ({ min, max, step: 1 / STEPS_A_UNIT, unit: '×' });

export const CONTROLS: Readonly<Record<ControlName, ControlRange>> = {
  count: times(0.1, 2),
  size: times(0.25, 3),
  glow: times(0, 3),
  trails: { ...times(0, 2), unit: 's' },
  force: times(0, 3),
  damping: times(0, 3),
  speed: times(0.1, 3),
};

export const MOST_TEXT_CHARACTERS = 32;

/** All that a link holds. */
export interface StageSetup extends Readonly<Record<Exclude<ControlName, 'trails'>, number>> {
  /** The id of a world. */
  readonly world: string;
  /** One of that world's presets. */
  readonly variant: string | undefined;
  /** Until it is set, each world has its own. */
  readonly trails: number | undefined;
  readonly palette: Palette;
  readonly seed: number;
  readonly pointerMode: PointerMode;
  readonly isAdaptive: boolean;
  /** For a world that spells a text. Until it is set, that world has its own. */
  readonly text: string | undefined;
}

/** What a set-up needs to know of a world. */
export interface WorldChoice {
  readonly id: string;
  readonly variants: Readonly<Record<string, unknown>>;
}

/** Where a value is undefined, that of the stage as it first opens. */
export type LooseSetup = { readonly [Key in keyof StageSetup]?: unknown };

const isNumber = (value: unknown): value is number => typeof value === 'number' && !Number.isNaN(value);

function checkedControl(name: ControlName, value: unknown): number | undefined {
  const { min, max } = CONTROLS[name];
  return isNumber(value) ? Math.round(clamp(value, min, max) * STEPS_A_UNIT) / STEPS_A_UNIT : undefined;
}

/** One line, with something to see and nothing that an address cannot carry. */
function checkedText(value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  const characters = [...value.replace(/[\p{Cc}\p{Cs}\s]+/gu, ' ').trim()];
  const text = characters.slice(0, MOST_TEXT_CHARACTERS).join('').trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(text) ? text : undefined;
}

/** A set-up that these worlds can play, whatever it is given. */
export function checkedSetup(given: LooseSetup, worlds: readonly WorldChoice[]): StageSetup {
  const { variant, seed } = given;
  const named = worlds.find(({ id }) => id === given.world);
  const world = named ?? worlds[0];
  const multiplier = (name: ControlName): number => checkedControl(name, given[name]) ?? 1;
  return {
    world: world?.id ?? '',
    variant: typeof variant === 'string' && own(named?.variants, variant) ? variant : undefined,
    count: multiplier('count'),
    size: multiplier('size'),
    glow: multiplier('glow'),
    trails: checkedControl('trails', given.trails),
    force: multiplier('force'),
    damping: multiplier('damping'),
    speed: multiplier('speed'),
    palette: checkedPalette(given.palette),
    seed: isNumber(seed) ? Math.floor(clamp(seed, 0, MOST_SEED)) : 1,
    pointerMode: POINTER_MODES.find((mode) => mode === given.pointerMode) ?? 'push',
    isAdaptive: given.isAdaptive !== false,
    text: checkedText(given.text),
  };
}

/** A variant belongs to its world. The rest goes along. */
export const withWorld = (setup: StageSetup, world: string): StageSetup =>
  world === setup.world ? setup : { ...setup, world, variant: undefined };

/** Short enough to read out, and never the same again. */
export function withNewSeed(setup: StageSetup, random: () => number = Math.random): StageSetup {
  const seeds = 99_999;
  const drawn = 1 + Math.floor(random() * seeds);
  return { ...setup, seed: drawn === setup.seed ? 1 + (drawn % seeds) : drawn };
}
