import type {
  BlendMode,
  EmitterMode,
  Filter,
  FramePick,
  Knob,
  OnTop,
  PathPlay,
  RepeatMode,
  Texture,
} from '../document/schema';
import type { EmitterSetting, GlowSetting } from '../document/settings';
import type { Vec2 } from '../document/values';
import type { ImageSource } from '../image';
import type { PrimitiveName } from '../ir/primitives';
import type { Mask, StepInputName, ValueSource } from '../ir/types';
import type { Light } from '../light';
import type { Trigger } from '../nodes/contribution';
import type { Stage } from '../nodes/definition';
import type { ParticleLayout, StructLayout } from './layout';

/**
 * How to work out the values that a stage's code reads, once a step, on the host.
 * Registers are numbered through `loads` and on through `operations`.
 */
export interface ValuePlan {
  readonly loads: readonly {
    readonly source: ValueSource | { readonly kind: 'stepInput'; readonly name: StepInputName };
    readonly component: number;
  }[];
  readonly operations: readonly {
    readonly name: PrimitiveName | 'table';
    readonly args: readonly number[];
  }[];
  /** The register behind each word. Both lists fill whole groups of four. */
  readonly floats: readonly number[];
  readonly integers: readonly number[];
  /** Of both lists together. */
  readonly words: number;
  /** The keys of the lookup table's rows that the stage reads. */
  readonly rows: readonly string[];
}

/** A value of the spawn stage, for the host to work out. Each literal without components is a random draw. */
export interface DrawnValue {
  readonly plan: ValuePlan;
  readonly table: Float32Array;
}

/** `neighbours` has values and no code. */
export type StageName = Stage | 'event' | 'ribbon' | 'neighbours';

export interface StageProgram {
  readonly values: ValuePlan;
  /** Complete in itself, so that an edit to one stage leaves the others' pipelines alone. */
  readonly wgsl: string;
}

export interface PathProgram {
  /** Joined by straight lines. A closed path ends on its first point. */
  readonly points: readonly Vec2[];
  readonly closed: boolean;
  readonly play: PathPlay;
  /** Timed plays do not start the ride anew, as when they stand in for `whenDead` in a loop. */
  readonly ridesOn?: boolean;
}

/** Where a gradient knob lies in a lookup table. Any other gradient's row fits in its place. */
export interface KnobRow {
  readonly knob: string;
  readonly start: number;
}

export interface EmitterProgram {
  readonly mode: EmitterMode;
  readonly repeat: RepeatMode;
  readonly path: PathProgram | undefined;
  /** Only those that it reads. A missing `duration` or `plays` means that it never stops. */
  readonly settings: Partial<Record<EmitterSetting, ValueSource>>;
}

export interface ParentLink {
  /** Into the effect's systems. */
  readonly index: number;
  readonly trigger: Trigger;
  /** Of one event, or of one second along a path. */
  readonly mostChildren: number;
}

/** A part of the lookup table that waits for an image: see `withMasks`. */
export interface MaskSlot {
  /** The word of the table that is to say where the mask's samples start. */
  readonly word: number;
  /** That of its texture, or else its text. */
  readonly name: string;
  /** Undefined while the node has no image. */
  readonly source: ImageSource | undefined;
  readonly fill: Mask['fill'];
  /** As its texture is. */
  readonly isOptional?: boolean;
}

export interface RibbonProgram {
  /** `RUNG_LAYOUT`, and any fields of a material after it. */
  readonly layout: StructLayout;
  readonly rungs: number;
  readonly isTextured: boolean;
}

/** Which of its texture's frames a system shows. */
export interface FrameChoice {
  /** Of frames and of animations. None means all. */
  readonly names: readonly string[];
  readonly pick: FramePick;
  readonly blends: boolean;
}

/** What the time drives in a system, for closing a loop. */
export interface ClockUses {
  /** The rates of its waves and of its noise. One that differs between particles counts at its fastest. */
  readonly wavesPerSec: readonly number[];
  readonly renewalsPerSec: readonly number[];
  /** Something reads the time in a way that never comes round again. */
  readonly readsOpenly: boolean;
}

/** What a morph must know of particles that are never replaced, to give them other knobs. */
export interface Lasting {
  /** Those that decide what a particle is given at birth. */
  readonly birthKnobs: readonly string[];
  /** A particle depends on how many were born with it. */
  readonly readsCount: boolean;
  readonly readsHome: boolean;
}

/** What a drawer may take for granted of a sheet. One with a frame that has no border can be of any colour. */
export type SheetKind = 'white' | 'grey' | 'coloured' | 'borderless';

export interface SystemProgram {
  readonly id: string;
  readonly capacity: number;
  readonly blend: BlendMode;
  /** That of its effect. */
  readonly light: Light;
  readonly onTop: OnTop;
  readonly texture: Texture | undefined;
  readonly frames: FrameChoice;
  readonly filter: Filter;
  /** Known once the program is finished with its images. */
  readonly sheetKind?: SheetKind;
  readonly emitter: EmitterProgram;
  readonly parent: ParentLink | undefined;
  /** Its particles move along with the emitter, and their velocities leave the emitter's out. */
  readonly isLocal?: true;
  readonly layout: ParticleLayout;
  /** The structs of that layout. */
  readonly layoutWgsl: string;
  /** The record that tells the spawn stage of a birth. */
  readonly birth: StructLayout;
  /** What the look stage gives. */
  readonly sprite: StructLayout;
  /** Where the gradient of its gradient map lies in the table. */
  readonly rampStart: number | undefined;
  readonly ribbon: RibbonProgram | undefined;
  readonly knobRows: readonly KnobRow[];
  /** The rows of its eases, curves and gradients, end to end. */
  readonly table: Float32Array;
  readonly masks: readonly MaskSlot[];
  readonly stages: Readonly<Record<Stage, StageProgram> & Partial<Record<StageName, StageProgram>>>;
  /** All its stages as one listing. */
  readonly wgsl: string;
  /** The same as JavaScript. */
  readonly js: string;
  /** The nodes that lead to an output, sorted. */
  readonly liveNodes: readonly string[];
  /** With the time that a ribbon takes to run out. */
  readonly longestLifeSec: number;
  /** That life again if knobs change it, or `unknown` if more than knobs and chance does. */
  readonly life: DrawnValue | 'fixed' | 'unknown';
  /** Something may end a particle before its life is over. */
  readonly kills: boolean;
  /** If its particles may live for `LASTING_SEC`. */
  readonly lasting?: Lasting;
  readonly clockUses: ClockUses;
}

/** A compiled effect. It is plain data, so it can be handed to a worker. */
export interface EffectProgram {
  readonly stepRate: number;
  readonly light: Light;
  /** The `value` of a keyed knob is that of its last key, where it comes to rest. */
  readonly knobs: Readonly<Record<string, Knob>>;
  readonly glow: Readonly<Record<GlowSetting, ValueSource>>;
  /** In drawing order. */
  readonly systems: readonly SystemProgram[];
  /** Their indexes, with each parent before its children. */
  readonly stepOrder: readonly number[];
}
