import type { RgbaImage } from '../image';
import type { AnyKnobs } from '../runtime/knob-values';
import { knobValuesOf, textOf } from './controls';
import type { StageSetup } from './setup';
import type { World } from './world';

/** A set-up in the terms of its world: all that decides which particles there are, and how they look. */
export interface Cue {
  readonly world: string;
  readonly variant: string | undefined;
  readonly seed: number;
  /** How many links have been opened. Each starts afresh, as a new seed does. */
  readonly opening: number;
  readonly knobs: AnyKnobs;
  /** In place of the world's own. */
  readonly text: string | undefined;
  /** That text in white. Without it, the world keeps its own. */
  readonly lettering?: RgbaImage;
}

export const cueOf = (world: World, setup: StageSetup, countShare?: number, opening = 0): Cue => ({
  world: world.id,
  variant: setup.variant,
  seed: setup.seed,
  opening,
  knobs: knobValuesOf(world, setup, countShare),
  text: textOf(world) === undefined ? undefined : setup.text,
});
