import type { EffectProgram } from '../compiler/program';
import type { StageBlock } from '../document/stage-block';
import type { Vec2 } from '../document/values';
import type { Sheet } from '../engine/frames/sheet';
import type { AnyKnobs } from '../runtime/knob-values';

/** An effect that is ready for the stage. It is plain data, so it can go to a worker or into a page. */
export interface World {
  /** What a link calls it. */
  readonly id: string;
  readonly name: string;
  readonly stage: StageBlock;
  /** What lies in the middle of the screen. */
  readonly focus: Vec2;
  /** Its presets, with only the values that fit their knobs. */
  readonly variants: Readonly<Record<string, AnyKnobs>>;
  /** With its lookup tables finished. */
  readonly program: EffectProgram;
  readonly sheets: readonly Sheet[];
}

/** The id of the effect that is open in the studio. */
export const OPEN_EFFECT_ID = 'open';
