import type { FrameSet } from '../atlas/frame-set';
import type { Crew } from '../bake/crew';
import type { Effect } from '../document/schema';
import type { Backend } from '../engine/backend';
import type { ImageSource } from '../image';
import type { ExportFolder } from './export-folder';
import type { ManifestClip } from './manifest';
import type { Pack } from './pack';
import type { PlannedClip } from './variants';

/** `file` is an entry's. What cannot be read is an InputError, whose message need not name the effect. */
export interface EffectSource {
  read(file: string): Promise<Effect>;
  loadImage(file: string, source: ImageSource): Promise<FrameSet>;
}

export interface Progress {
  /** Of the whole export, from 0 to 1. */
  readonly share: number;
  /** Such as "Baking fire_s2 (3 of 12)". */
  readonly doing: string;
}

export interface PackJob {
  /** Of the file, without its extension. By this the next export to the folder knows its own files. */
  readonly name: string;
  /** An effect is exported as a pack of one, with no contact sheet. */
  readonly kind: 'pack' | 'effect';
  readonly pack: Pack;
  /** What `listClips` gives for the pack, if that is at hand. */
  readonly clips?: readonly PlannedClip[];
  readonly effects: EffectSource;
  readonly folder: ExportFolder;
  /** Called at most once, and only if there is something to bake. The caller destroys what it gives. */
  readonly openBackend: () => Promise<Backend>;
  /** Given one, what the other has baked is baked again. */
  readonly backendKind?: Backend['kind'];
  readonly crew?: Crew;
  /** The other clips stay as they were last baked. */
  readonly only?: (clip: PlannedClip) => boolean;
  /** Bakes its share of the clips, and writes no target. `index` counts from 1. */
  readonly shard?: { readonly index: number; readonly count: number };
  /** What earlier runs wrote for targets that this one lacks is not stale. */
  readonly keepsOtherTargets?: boolean;
  readonly dryRun?: boolean;
  /** An AbortSignal. */
  readonly signal?: { throwIfAborted(): void };
  readonly onProgress?: (progress: Progress) => void;
}

export interface ClipResult {
  readonly name: string;
  readonly file: string;
  /** `due` is what a dry run would bake, and `skipped` what `only` or `shard` leaves out. */
  readonly status: 'baked' | 'kept' | 'due' | 'skipped' | 'failed';
  readonly error?: string;
  /** What the bake chose or changed, and where a target's sheets fall short. */
  readonly notes: readonly string[];
  /** About the effect itself. */
  readonly warnings: readonly string[];
}

/** Of an entry, for the targets that take effects. */
export interface EffectResult extends Omit<ClipResult, 'status' | 'notes'> {
  readonly status: Exclude<ClipResult['status'], 'baked'> | 'compiled';
}

export interface PackReport {
  readonly results: readonly ClipResult[];
  readonly effects: readonly EffectResult[];
  /** As the manifest lists them. One that failed is there if it has an earlier bake. */
  readonly clips: readonly ManifestClip[];
  /** Clips of the last export that the pack no longer has. */
  readonly dropped: readonly string[];
  /** All that the export consists of, and what of that this run wrote. */
  readonly files: readonly string[];
  readonly written: readonly string[];
  readonly removed: readonly string[];
  /** About a whole target. */
  readonly notes: readonly string[];
  readonly errors: readonly string[];
}

export const hasFailures = ({ results, effects, errors }: PackReport): boolean =>
  errors.length > 0 || [...results, ...effects].some(({ status }) => status === 'failed');
