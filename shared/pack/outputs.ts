import * as z from 'zod';
import type { Workforce } from '../bake/chores';
import { sideBySide, type Task } from '../bake/side-by-side';
import { MOST_PIXELS_HELD } from '../bake/targets/held-clip';
import { PACK_TARGET_NAMES } from '../bake/targets/names';
import type { Output } from '../bake/targets/target';
import { keyOf } from './digest';
import { type Content, type Records, RECORDS_FOLDER } from './records';

export interface PlannedOutput extends Output {
  /** The target, or whatever else it is a part of. */
  readonly group: string;
}

/** In a target's folder, or a contact sheet or an archive. A receipt that came with the folder can claim no other file. */
const OUTPUT_PATH = new RegExp(
  String.raw`^((${PACK_TARGET_NAMES.join('|')})(/[^./\\][^/\\]*)+|[^/\\]+\.(html|zip))$`,
);

/** The files that one output wrote, each with its digest. */
const receiptSchema = z.object({
  group: z.string(),
  files: z.array(z.tuple([z.string().regex(OUTPUT_PATH), z.string()])),
});
type Receipt = z.infer<typeof receiptSchema>;

/** Outputs under way beyond one a thread, which read and write their files meanwhile. */
const SPARE_OUTPUTS = 2;

/** Brings an export's files up to date. Its receipts tell what need not be made again, and what is ours to remove. */
export class OutputWriter {
  readonly written: string[] = [];
  readonly removed: string[] = [];
  private readonly current = new Map<string, Receipt>();
  private readonly home: string;

  constructor(
    private readonly records: Records,
    private readonly workforce: Workforce,
  ) {
    this.home = `${records.root}/receipts`;
  }

  /** All that the outputs so far consist of, in order of path. */
  get files(): (readonly [path: string, digest: string])[] {
    return [...this.current.values()].flatMap(({ files }) => files).sort(([a], [b]) => (a < b ? -1 : 1));
  }

  /** Several at a time. All have stopped before a failure lets their drafts be swept. */
  updateAll<Each extends PlannedOutput>(
    outputs: readonly Each[],
    onDone?: (output: Each) => void,
  ): Promise<void> {
    const tasks = outputs.map((output): Task => ({
      weight: output.pixels ?? 0,
      run: () => this.update(output).then(() => onDone?.(output)),
    }));
    return sideBySide(tasks, {
      mostTasks: this.workforce.concurrency + SPARE_OUTPUTS,
      mostWeight: MOST_PIXELS_HELD,
    });
  }

  /** Removes what earlier runs wrote and this one does not, unless it was edited since or another export has it too. */
  async removeStale(isSpared: (group: string) => boolean): Promise<void> {
    const { folder } = this.records;
    const earlier = await this.readReceipts(this.home, (key) => !this.current.has(key));
    const stale = [...earlier].filter(([, receipt]) => !receipt || !isSpared(receipt.group));
    if (stale.length === 0) return;
    const claimed = new Set([...this.files.map(([path]) => path), ...(await this.pathsOfOtherExports())]);
    for (const [key, receipt] of stale) {
      const files = receipt?.files.filter(([path]) => !claimed.has(path)) ?? [];
      const digests = await folder.digests(files.map(([path]) => path));
      for (const [path] of files.filter(([, digest], index) => digest === digests[index])) {
        await folder.remove(path);
        this.removed.push(path);
      }
      await folder.remove(`${this.home}/${key}`);
    }
  }

  private async update(output: PlannedOutput): Promise<void> {
    const key = await keyOf([output.group, output.inputs]);
    const earlier = await this.records.readRecord(`${this.home}/${key}`, receiptSchema);
    const digests = await this.records.folder.digests(earlier?.files.map(([path]) => path) ?? []);
    const holds = earlier?.files.every(([, digest], index) => digest === digests[index]);
    this.current.set(key, earlier && holds ? earlier : await this.make(output, key));
  }

  private async make(output: PlannedOutput, key: string): Promise<Receipt> {
    const { records } = this;
    const drafts = new Map<string, ReturnType<Records['draftOf']>>();
    const write = async (path: string, content: Content): Promise<void> => {
      const draft = records.draftOf(content);
      drafts.set(path, draft);
      await draft;
    };
    await output.make({ write }, this.workforce);
    const made = await Promise.all([...drafts].map(async ([place, draft]) => ({ place, ...(await draft) })));

    // The receipt goes first, so that a file is known as ours from the moment that it appears.
    const receipt: Receipt = { group: output.group, files: made.map(({ place, digest }) => [place, digest]) };
    await records.writeText(`${this.home}/${key}`, JSON.stringify(receipt));
    const there = await records.folder.digests(made.map(({ place }) => place));
    for (const [index, { place, path, digest }] of made.entries()) {
      if (digest === there[index]) continue;
      await records.folder.move(path, place);
      this.written.push(place);
    }
    return receipt;
  }

  private async readReceipts(
    home: string,
    isWanted: (key: string) => boolean = () => true,
  ): Promise<Map<string, Receipt | undefined>> {
    const receipts = new Map<string, Receipt | undefined>();
    for (const key of (await this.records.folder.list(home)).filter(isWanted)) {
      receipts.set(key, await this.records.readRecord(`${home}/${key}`, receiptSchema));
    }
    return receipts;
  }

  private async pathsOfOtherExports(): Promise<string[]> {
    const receipts = [];
    for (const owner of await this.records.folder.list(RECORDS_FOLDER)) {
      if (owner === this.records.owner) continue;
      receipts.push([...(await this.readReceipts(`${RECORDS_FOLDER}/${owner}/receipts`)).values()]);
    }
    return receipts.flat().flatMap((receipt) => receipt?.files.map(([path]) => path) ?? []);
  }
}
