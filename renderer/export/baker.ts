import type { ClipTargetName } from '#shared/bake/targets/names';
import type { EffectProgram } from '#shared/compiler/program';
import type { ExportFolder } from '#shared/pack/export-folder';
import type { EffectSource, Progress } from '#shared/pack/job';
import type { ManifestClip } from '#shared/pack/manifest';
import type { Flipbook } from '#shared/proof/flipbook';
import { startWithCode } from '../workers/generated-code';
import type { Baker, BakeSupplies } from './bake-protocol';
import workerUrl from './bake-worker?worker&url';
import { hostFolder } from './host-folder';

export interface BakeSources {
  readonly effects: EffectSource;
  /** Of all those effects, as a worker can run only what it started with. Knob values never change it. */
  readonly code: readonly string[];
}

interface Supplies extends Partial<BakeSources> {
  readonly folder?: ExportFolder;
  readonly onProgress?: (progress: Progress) => void;
}

export const codeOf = (program: EffectProgram | undefined): string[] =>
  program?.systems.map(({ js }) => js) ?? [];

/** Lends `use` a worker of its own. Aborting ends that at once, and its GPU device and crew with it. */
export async function withBaker<T>(
  { effects, code = [], folder, onProgress }: Supplies,
  signal: AbortSignal,
  use: (baker: Baker) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted();
  const worker = startWithCode<Baker>(workerUrl, code, {
    ...folder,
    readEffect: effects?.read,
    loadImage: effects?.loadImage,
    onProgress,
  } satisfies Partial<BakeSupplies>);
  signal.addEventListener('abort', () => worker.stop());
  try {
    return await use(worker.remote);
  } finally {
    worker.stop();
  }
}

export const readBackInWorker = (
  folder: string,
  clip: ManifestClip,
  target: ClipTargetName,
  signal: AbortSignal,
): Promise<Flipbook> =>
  withBaker({ folder: hostFolder(folder) }, signal, (baker) => baker.readBack(clip, target));
