import { THIS_THREAD } from '../bake/chores';
import { diskKey } from '../file-names';
import { archive } from './archive';
import type { PackJob } from './job';
import { MANIFEST_PATH, manifestText, readWholeManifest, targetOf } from './manifest';
import { OutputWriter } from './outputs';
import { listedIn } from './ownership';
import { type ExportPlan, exportName } from './plan-export';
import type { Records } from './records';
import { groupsLeftAlone } from './targets-of';

export interface WrittenExport {
  readonly files: readonly string[];
  readonly written: readonly string[];
  readonly removed: readonly string[];
}

/** Makes the folder hold what the plan says. Of the manifest's earlier clips, `replaced` names those that were ours. */
export async function writeExport(
  job: PackJob,
  records: Records,
  plan: ExportPlan,
  replaced: readonly string[],
  onProgress: (share: number) => void,
): Promise<WrittenExport> {
  const { folder } = records;
  const { manifest, outputs, refusals } = plan;
  const isListed = listedIn(await readWholeManifest(folder), exportName(job));
  const writer = new OutputWriter(records, job.crew ?? THIS_THREAD, isListed);
  const wholeEffort = outputs.reduce((sum, { effort }) => sum + effort, 0);
  let done = 0;
  await writer.updateAll(outputs, ({ effort }) => onProgress(Math.min((done += effort) / wholeEffort, 1)));
  const effects = plan.effects.map(({ name, module }) => ({ name, source: records.owner, module }));
  if (job.pack.zip && manifest.length + effects.length > 0) {
    const zip = archive(exportName(job), folder, writer.files, manifestText(manifest, effects));
    await writer.updateAll([{ ...zip, group: 'zip' }]);
  }

  const leftOut = groupsLeftAlone(job);
  const ours = new Set([...replaced, ...manifest.map(({ name }) => name)]);
  const listed = await readWholeManifest(folder);
  const text = manifestText(
    [...manifest, ...listed.clips.filter(({ name }) => !ours.has(name))],
    [
      ...effects,
      ...listed.effects.filter((each) => each.source !== records.owner || leftOut.has(targetOf(each))),
    ],
    listed.$schema,
  );
  const hasManifest = [manifest, effects, listed.clips, listed.effects].some(({ length }) => length > 0);
  const wroteManifest = hasManifest && (await records.writeText(MANIFEST_PATH, text));

  await writer.removeStale((group) => refusals.has(group) || leftOut.has(group));
  // Where a disk ignores letter case, the stale "Fire.png" was also the current "fire.png".
  const gone = new Set(writer.removed.map(diskKey));
  if (writer.files.some(([path]) => gone.has(diskKey(path)))) await writer.updateAll(outputs);

  return {
    files: [...writer.files.map(([path]) => path), ...(hasManifest ? [MANIFEST_PATH] : [])],
    written: [...writer.written.toSorted(), ...(wroteManifest ? [MANIFEST_PATH] : [])],
    removed: writer.removed,
  };
}
