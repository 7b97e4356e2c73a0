import type { Effect } from '#shared/document/schema';
import type { Images } from '#shared/engine/player';
import type { ExportFolder } from '#shared/pack/export-folder';
import type { PackReport, Progress } from '#shared/pack/job';
import type { Pack } from '#shared/pack/pack';

export interface BakeJob {
  effect: Effect;
  images: Images;
  name: string;
  pack: Pack;
}

/** A refusal is data, because an InputError would arrive from the worker as a plain Error. */
export type BakeOutcome = { report: PackReport } | { refusal: string };

/** What the window asks of the worker. */
export interface Baker {
  bake(job: BakeJob): Promise<BakeOutcome>;
}

/** What the worker asks of the window. */
export interface BakeOutput extends ExportFolder {
  onProgress(progress: Progress): void;
}
