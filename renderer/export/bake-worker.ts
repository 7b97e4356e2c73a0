import { Crew } from '#shared/bake/crew';
import type { CrewMember } from '#shared/bake/crew-member';
import type { Reel } from '#shared/bake/reel';
import type { Backend } from '#shared/engine/backend';
import { CpuBackend } from '#shared/engine/cpu/cpu-backend';
import type { Painter } from '#shared/engine/cpu/painter';
import { SoftwarePainter } from '#shared/engine/cpu/software-painter';
import { OwnGpuBackend } from '#shared/engine/gpu/own-gpu-backend';
import { wrapFolder } from '#shared/pack/export-folder';
import { exportPack } from '#shared/pack/export-pack';
import type { EffectSource, PackReport } from '#shared/pack/job';
import { LoadedEffect } from '#shared/pack/loaded-effect';
import { bakeThumbnail, previewClip } from '#shared/proof/clip-preview';
import { playLive } from '#shared/proof/live';
import { readBack } from '#shared/proof/read-back';
import { connectToOwner, connectToWorker } from '../workers/connect';
import { loadStartingCode } from '../workers/generated-code';
import type { Baker, BakeSupplies, ClipOrder, ExportOrder } from './bake-protocol';
import CrewWorker from './crew-worker?worker';

const owner = connectToOwner<BakeSupplies>({
  exportPack: runExport,
  bakeThumbnail: async (order) => bakeThumbnail(await reelOf(order), order.settings),
  previewClip: async (order, shown, all) => previewClip(await reelOf(order), order.settings, shown, all),
  playLive: async (order, ...rest) => playLive(await reelOf(order), order.settings, ...rest),
  readBack: (clip, target) => readBack(folder, clip, target),
} satisfies Baker);

const effects: EffectSource = { read: owner.readEffect, loadImage: owner.loadImage };
const folder = wrapFolder(owner, (call) => call());

/** A software GPU is passed over, as by `--backend auto`: the CPU back end outruns it. */
async function openBackend(painter: Painter): Promise<Backend> {
  const gpu = navigator.gpu && (await OwnGpuBackend.request(navigator.gpu).catch(() => undefined));
  if (gpu && !gpu.isSoftware) return gpu;
  gpu?.destroy();
  return new CpuBackend(loadStartingCode, painter);
}

/** The crew and the back end end with this worker. */
function runExport(order: ExportOrder): Promise<PackReport> {
  const crew = new Crew(
    navigator.hardwareConcurrency,
    () => connectToWorker<CrewMember>(new CrewWorker()).remote,
  );
  const onProgress = owner.onProgress.asEvent;
  return exportPack({ ...order, effects, folder, crew, onProgress, openBackend: () => openBackend(crew) });
}

let backend: Promise<Backend> | undefined;
/** An effect's clips follow each other, so its textures are fetched once. */
let latest: { revision: number; effect: Promise<LoadedEffect> } | undefined;

async function reelOf({ file, revision, knobs, seed }: ClipOrder): Promise<Reel> {
  if (latest?.revision !== revision) latest = { revision, effect: LoadedEffect.load(effects, file) };
  const { program, images } = await (await latest.effect).compile(knobs);
  return {
    backend: await (backend ??= openBackend(new SoftwarePainter())),
    program,
    images,
    options: { seed },
  };
}
