import * as z from 'zod';
import { clipName } from '../bake/clip';
import { bakeDue, checkClips, type Outcome } from './bake-clips';
import { Bakery } from './bakery';
import { ClipStore, type StoredClip } from './clip-store';
import { wrapFolder } from './export-folder';
import type { ClipResult, PackJob, PackReport } from './job';
import { onMachine } from './machine-error';
import { readManifest } from './manifest';
import { bakesClips, shipsEffects } from './pack';
import { ExportPlan, writingEffort } from './plan-export';
import { Records } from './records';
import { compileEffects } from './runtime/compile-effects';
import { EffectStore } from './runtime/effect-store';
import { listClips, type PlannedClip } from './variants';
import { writeExport } from './write-export';

/** The name and the key of each clip in the last export. */
const lastExportSchema = z.array(z.tuple([z.string(), z.string()]));

function resultOf({ clip: { name, file }, status, stored, error }: Outcome, plan?: ExportPlan): ClipResult {
  const notes = stored ? [...stored.take.notes, ...(plan?.notesOn(name) ?? [])] : [];
  return { name, file, status, error, notes, warnings: stored?.warnings ?? [] };
}

/** A clip whose last bake is lost cannot stay as it was, and leaving it out would remove its files. */
async function withLostClips(
  only: (clip: PlannedClip) => boolean,
  last: ReadonlyMap<string, string>,
  store: ClipStore,
): Promise<typeof only> {
  const lost = new Set<string>();
  for (const [name, key] of last) if (!(await store.find(key))) lost.add(name);
  return (clip) => only(clip) || lost.has(clip.name);
}

async function run(job: PackJob, records: Records, planned: readonly PlannedClip[]): Promise<PackReport> {
  const effectStore = new EffectStore(records);
  const { results: effects, listed } = shipsEffects(job.pack)
    ? await compileEffects(job, effectStore, planned)
    : { results: [], listed: [] };
  const clips = bakesClips(job.pack) ? planned : [];
  const leavesClips = job.keepsOtherTargets && !bakesClips(job.pack);
  const leavesEffects = job.keepsOtherTargets && !shipsEffects(job.pack);
  const store = new ClipStore(records);
  const bakery = new Bakery(job, store);
  const lastPath = `${records.root}/last-export`;
  const last = new Map(leavesClips ? [] : await records.readRecord(lastPath, lastExportSchema));
  const names = new Set(clips.map(({ name }) => name));
  const dropped = [...last.keys()].filter((name) => !names.has(name));
  const writesTargets = !job.dryRun && !job.shard;

  if (writesTargets) await store.adoptShards();
  const only = job.only && (await withLostClips(job.only, last, store));
  const outcomes = await checkClips({ ...job, only }, bakery, clips);
  const hasDue = outcomes.some(({ status }) => status === 'due');
  const bakingShare = hasDue ? 1 / (1 + (writesTargets ? writingEffort(job) : 0)) : 0;
  if (!job.dryRun) await bakeDue(job, bakery, outcomes, bakingShare);
  if (!writesTargets) {
    const nothing = { clips: [], files: [], written: [], removed: [], notes: [], errors: [] };
    return { ...nothing, dropped, effects, results: outcomes.map((outcome) => resultOf(outcome)) };
  }

  // A clip that is broken or left out keeps its last bake, so that the game that uses it keeps working.
  const baked = new Map<string, StoredClip>();
  for (const { clip, stored } of outcomes) {
    const lastKey = last.get(clip.name);
    const newest = stored ?? (lastKey === undefined ? undefined : await store.find(lastKey));
    if (newest) baked.set(clip.name, newest);
  }
  const plan = new ExportPlan(job, store, baked, listed);
  const written = await writeExport(job, records, plan, [...last.keys()], (share) =>
    job.onProgress?.({ share: bakingShare + share * (1 - bakingShare), doing: 'Writing files' }),
  );
  const keys = [...baked].map(([name, { key }]) => [name, key] as const);
  if (keys.length + last.size > 0) await records.writeText(lastPath, JSON.stringify(keys));
  // What is left out may have bakes from a run that was cancelled.
  if (!job.only && !leavesClips) await store.keepOnly(new Set(keys.map(([, key]) => key)));
  if (!leavesEffects) await effectStore.keepOnly(listed.map(({ name }) => name));
  return {
    ...written,
    dropped,
    effects,
    results: outcomes.map((outcome) => resultOf(outcome, plan)),
    clips: plan.manifest,
    notes: plan.notes,
    errors: [...plan.refusals].map(([target, refusal]) => `${target}: ${refusal}`),
  };
}

/**
 * Brings a folder up to date with a pack. The studio and the command line both run this.
 * A broken effect is reported and the rest go on; a fault of the pack or the machine throws an InputError.
 */
export async function exportPack(job: PackJob): Promise<PackReport> {
  const clips = job.clips ?? listClips(job.pack);
  // Before any work, since it refuses a folder that is another program's or a newer Sparkloom's.
  await readManifest(job.folder);
  let isTidying = false;
  const folder = wrapFolder(job.folder, (call) => {
    if (!isTidying) job.signal?.throwIfAborted();
    return onMachine(call);
  });
  const records = new Records(folder, `${job.kind}-${clipName(job.name)}`);
  try {
    return await run({ ...job, openBackend: () => onMachine(job.openBackend) }, records, clips);
  } finally {
    isTidying = true;
    if (!job.dryRun) await records.sweepDrafts({ all: !job.shard });
  }
}
