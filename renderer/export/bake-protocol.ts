import type { Clip } from '#shared/bake/clip';
import type { Drawing } from '#shared/bake/sheets';
import type { ClipTargetName } from '#shared/bake/targets/names';
import type { ExportFolder } from '#shared/pack/export-folder';
import type { EffectSource, PackJob, PackReport, Progress } from '#shared/pack/job';
import type { ManifestClip } from '#shared/pack/manifest';
import type { PlannedClip } from '#shared/pack/variants';
import type { ClipPreview } from '#shared/proof/clip-preview';
import type { Flipbook } from '#shared/proof/flipbook';
import type { LiveClip } from '#shared/proof/live';

export type ExportOrder = Pick<PackJob, 'name' | 'kind' | 'pack' | 'keepsOtherTargets'>;

/** All that a clip's pictures depend on, so as JSON it is a key to cache them by. */
export interface ClipOrder extends Pick<PlannedClip, 'file' | 'seed' | 'knobs' | 'settings'> {
  /** Changes when the effect or one of its textures does. */
  readonly revision: number;
}

/** What the window asks of the worker. */
export interface Baker {
  exportPack(order: ExportOrder): Promise<PackReport>;
  bakeThumbnail(order: ClipOrder): Promise<Flipbook>;
  previewClip(
    order: ClipOrder,
    shown: ClipTargetName,
    targets: readonly ClipTargetName[],
  ): Promise<ClipPreview>;
  readBack(clip: ManifestClip, target: ClipTargetName): Promise<Flipbook>;
  /** The effect itself, in the frame of a written clip. */
  playLive(order: ClipOrder, written: Clip, drawings: readonly Drawing[]): Promise<LiveClip>;
}

/** What the worker asks of the window. */
export interface BakeSupplies extends ExportFolder {
  readEffect: EffectSource['read'];
  loadImage: EffectSource['loadImage'];
  onProgress(progress: Progress): void;
}
