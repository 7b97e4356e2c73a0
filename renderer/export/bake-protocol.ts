import type { ExportReport, ExportSettings } from '#shared/bake/export-effect';
import type { ExportFolder } from '#shared/bake/export-folder';
import type { EffectProgram } from '#shared/compiler/program';
import type { Images } from '#shared/engine/player';

export interface BakeJob {
  program: EffectProgram;
  images: Images;
  name: string;
  settings: ExportSettings;
}

/** A refusal is data, because an InputError would arrive from the worker as a plain Error. */
export type BakeOutcome = { report: ExportReport } | { refusal: string };

/** What the window asks of the worker. */
export interface Baker {
  bake(job: BakeJob): Promise<BakeOutcome>;
}

/** What the worker asks of the window. */
export interface BakeOutput extends ExportFolder {
  onProgress(done: number, total: number): void;
}
