import type { Box } from '../../atlas/pixels';
import type { Vec2 } from '../../document/values';
import type { RgbaImage } from '../../image';
import type { Take } from '../bake-clip';
import type { Workforce } from '../chores';
import type { Clip } from '../clip';
import type { Drawing, SheetBlend } from '../sheets';

/** A sheet of a clip. A clip is drawn by drawing each of its layers in turn. */
export interface Layer {
  /** The clip's name, with `@add` after it for a second layer. */
  readonly name: string;
  readonly blend: SheetBlend;
  /** Around all that shows in each frame. None for an empty one. */
  readonly boxes: readonly (Box | undefined)[];
  /** Changes when any pixel does. */
  readonly digest: string;
  /** Untrimmed. With the blend `premultiplied`, colour at alpha 0 is light, and must be kept. */
  readPng(frame: number): Promise<Uint8Array>;
  /** Every frame's in turn, in far fewer reads. */
  readPngs(): AsyncIterable<Uint8Array>;
  readFrame(frame: number): Promise<RgbaImage>;
  /** Keeps text that is slow to make from its pixels, for as long as the bake is kept. */
  remember?(subject: string, make: () => Promise<string>): Promise<string>;
}

/** As JSON it says all that files made from it depend on. */
export interface BakedClip extends Omit<Take, 'notes'> {
  /** A valid file name, which no other clip has in any letter case. */
  readonly name: string;
  readonly layers: readonly Layer[];
}

/** What any target is told of the pack. */
export interface PackHeading {
  /** A valid file name. */
  readonly name: string;
  /** Of the pages that clips or effects share. */
  readonly pageSize: Vec2;
}

export interface BakedPack extends PackHeading {
  readonly clips: readonly BakedClip[];
}

/** Paths are relative to the export's folder, with forward slashes. Pictures go before what names them. */
export interface FileSink {
  /** What may be too large to hold is given in pieces. */
  write(path: string, content: string | Uint8Array | AsyncIterable<Uint8Array>): Promise<void>;
}

/** Files that are made together. No path is in two outputs. */
export interface Output {
  /** All that their paths and bytes depend on, as data for `JSON.stringify`. */
  readonly inputs: unknown;
  /**
   * Only for one that is all pictures: how many it holds in memory, which is never the whole pack's. It is made only
   * when its inputs have changed. Any other may be code, for which no record can vouch, and is made in every run.
   */
  readonly pixels?: number;
  /** Text near the start of a file outside the targets' folders, which tells it from the user's own of that name. */
  readonly mark?: string;
  /** Work on pixels goes to the workforce, so that outputs are made on every core. */
  make(files: FileSink, workforce: Workforce): Promise<void>;
}

/** What the manifest says of a clip in one target. */
export interface ClipEntry {
  /** Where to find it: its data files first. */
  readonly files: readonly string[];
  readonly grid?: Clip['grid'];
}

export interface TargetPlan {
  readonly outputs: readonly Output[];
  readonly notes?: readonly string[];
}

export interface ClipTargetPlan extends TargetPlan {
  /** By the clip's name. */
  readonly entries: ReadonlyMap<string, ClipEntry>;
}

/** A clip as `manifest.json` lists it, with what it says of one target. */
export interface ListedClip extends Clip, ClipEntry {
  readonly layers: readonly Pick<Layer, 'name' | 'blend'>[];
}

/** Reads a file of the export, and throws an InputError if it is not there. */
export type ReadFile = (path: string) => Promise<Uint8Array>;

/** A kind of files that an export can write, in the folder of the target's name. It never gets an empty pack. */
export interface Target<Contents extends PackHeading, Plan extends TargetPlan> {
  readonly title: string;
  /** Roughly how long writing it takes, where baking the pack's clips takes 1. For the progress bar. */
  readonly effort: number;
  /** Reads no pixels, and is quick: it runs for an unchanged pack too. */
  plan(pack: Contents): Plan;
  /** A few lines of Markdown, for the folder's README. */
  howToLoad(pack: Contents): string;
}

/** A target that takes baked clips. The other sort is an `EffectTarget`. */
export interface ClipTarget extends Target<BakedPack, ClipTargetPlan> {
  readonly drawing: Drawing;
  /** Throws an InputError if such a clip cannot be written this way. `plan` gets only clips that passed. */
  check?(clip: Pick<Take, 'frames' | 'size' | 'fps'>): void;
  /** For each layer, its untrimmed frames, found the way that the engine finds them. */
  readBack?(clip: ListedClip, read: ReadFile): Promise<RgbaImage[][]>;
}
