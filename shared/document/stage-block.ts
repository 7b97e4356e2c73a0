import * as z from 'zod';

/** The stage's controls that turn a knob. Speed and trails belong to its clock and its view, and need none. */
export const KNOB_CONTROLS = ['count', 'size', 'glow', 'force', 'damping'] as const;
export type KnobControl = (typeof KNOB_CONTROLS)[number];

export interface StageControl {
  /** An f32 knob. The control multiplies its value in the file, within its range. */
  knob: string;
  /** What this effect calls the control, such as "central mass". */
  label?: string;
}

/** How an effect answers the stage's controls. */
export interface StageBlock {
  /** One line on what to try. */
  help?: string;
  controls?: Partial<Record<KnobControl, StageControl>>;
  /** The gradient knob that palettes go into. */
  palette?: string;
  /** Seconds that its frames linger, until the control is set. */
  trails?: number;
}

export const stageControlSchema = z.object({ knob: z.string(), label: z.string().optional() });

const control = stageControlSchema.optional();
export const stageControlsSchema = z.object({
  count: control,
  size: control,
  glow: control,
  force: control,
  damping: control,
} satisfies Record<KnobControl, unknown>);

export const stageBlockSchema = z.object({
  help: z.string().optional(),
  controls: stageControlsSchema.optional(),
  palette: z.string().optional(),
  trails: z.number().optional(),
});
