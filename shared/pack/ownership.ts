import * as z from 'zod';
import { diskKey } from '../file-names';
import { groupedBy } from '../lookup';
import type { ExportFolder } from './export-folder';
import { type Listing, targetOf } from './manifest';

/** An output's mark stands well within this. */
const HEAD_BYTES = 512;

export type Receipted = readonly [path: string, digest: string];

/** Tells the files that an export wrote, and so may replace, from the user's own. */
export class Ownership {
  private byDiskKey: Promise<Map<string, Receipted[]>> | undefined;

  /** `readReceipts` gives the files of every export to the folder. It is called only once a file is in the way. */
  constructor(
    private readonly folder: ExportFolder,
    private readonly readReceipts: () => Promise<readonly Receipted[]>,
    private readonly isListed: (path: string) => boolean,
  ) {}

  /** `digest` is of what is there now. The manifest and `mark` still speak when the records were deleted. */
  async isOurs(path: string, digest: string, mark?: string): Promise<boolean> {
    this.byDiskKey ??= this.readReceipts().then((files) => groupedBy(files, ([each]) => diskKey(each)));
    // Another spelling is the same file only on some disks, so there the content must agree.
    const claims = (await this.byDiskKey).get(diskKey(path)) ?? [];
    if (claims.some(([written, was]) => written === path || was === digest)) return true;
    if (mark === undefined) return this.isListed(path);
    const head = await this.folder.read(path, { at: 0, length: HEAD_BYTES });
    return head !== undefined && new TextDecoder().decode(head).includes(mark);
  }
}

const listedClipSchema = z.object({
  frames: z.number(),
  targets: z.record(
    z.string(),
    z.object({ files: z.array(z.string()), layers: z.array(z.object({ name: z.string() })) }),
  ),
});

/** Whether a manifest accounts for a path. It names most files, and the rest follow from those. */
export function listedIn({ clips, effects }: Listing, packName: string): (path: string) => boolean {
  const paths = new Set<string>();
  const framesByLayer = new Map<string, number>();
  for (const { frames, targets } of clips.flatMap((clip) => listedClipSchema.safeParse(clip).data ?? [])) {
    for (const [target, { files }] of Object.entries(targets))
      for (const path of [...files, `${target}/README.md`]) paths.add(path);
    for (const { name } of targets.frames?.layers ?? []) framesByLayer.set(name, frames);
  }
  for (const effect of effects) {
    const { module } = effect;
    for (const path of [module, module.replace(/js$/, 'd.ts'), `${targetOf(effect)}/README.md`])
      paths.add(path);
  }
  return (path) => {
    const [, layer = '', frame] = /^frames\/(.+)\/(\d+)\.png$/.exec(path) ?? [];
    const isShowcaseSheet =
      paths.has('showcase/README.md') &&
      [path, path.replace(/-\d+\.png$/, '.png')].includes(`showcase/${packName}.png`);
    return paths.has(path) || isShowcaseSheet || Number(frame) < (framesByLayer.get(layer) ?? 0);
  };
}
