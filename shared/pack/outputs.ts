import * as z from 'zod';
import type { Workforce } from '../bake/chores';
import { sideBySide, type Task } from '../bake/side-by-side';
import { MOST_PIXELS_HELD } from '../bake/targets/held-clip';
import { TARGET_NAMES } from '../bake/targets/names';
import type { Output } from '../bake/targets/target';
import { InputError } from '../input-error';
import { keyOf } from './digest';
import { Ownership, type Receipted } from './ownership';
import { type Content, type Drafted, type Records, RECORDS_FOLDER } from './records';
import { firstFew } from './remarks';

export interface PlannedOutput extends Output {
  /** The target, or whatever else it is a part of. */
  readonly group: string;
}

/** In a target's folder, or a contact sheet or an archive. A receipt that came with the folder can claim no other file. */
const OUTPUT_PATH = new RegExp(
  String.raw`^((${TARGET_NAMES.join('|')})(/[^./\\][^/\\]*)+|[^/\\]+\.(html|zip))$`,
);

const PICTURE_PATH = /\.(png|webp|gif)$/;

/** The files that one output wrote, each with its digest. */
const receiptSchema = z.object({
  group: z.string(),
  files: z.array(z.tuple([z.string().regex(OUTPUT_PATH), z.string()])),
});
type Receipt = z.infer<typeof receiptSchema>;

interface MadeFile extends Drafted {
  readonly path: string;
  /** Of the file that has its place now. Empty if none has. */
  readonly digestThere: string;
}

/** Outputs under way beyond one a thread, which read and write their files meanwhile. */
const SPARE_OUTPUTS = 2;

/** Brings an export's files up to date. Its receipts tell which pictures need not be made again, and what is ours to remove. */
export class OutputWriter {
  readonly written: string[] = [];
  readonly removed: string[] = [];
  private readonly current = new Map<string, Receipt>();
  private readonly home: string;
  private readonly ownership: Ownership;
  private readonly inTheWay: string[] = [];

  constructor(
    private readonly records: Records,
    private readonly workforce: Workforce,
    isListed: (path: string) => boolean,
  ) {
    this.ownership = new Ownership(records.folder, () => this.filesOfExports(), isListed);
    this.home = `${records.root}/receipts`;
  }

  /** All that the outputs so far consist of, in order of path. */
  get files(): Receipted[] {
    return [...this.current.values()].flatMap(({ files }) => files).sort(([a], [b]) => (a < b ? -1 : 1));
  }

  /** Several at a time. All have stopped before a failure lets their drafts be swept. */
  async updateAll<Each extends PlannedOutput>(
    outputs: readonly Each[],
    onDone?: (output: Each) => void,
  ): Promise<void> {
    const tasks = outputs.map((output): Task => ({
      weight: output.pixels ?? 0,
      run: () => this.update(output).then(() => onDone?.(output)),
    }));
    await sideBySide(tasks, {
      mostTasks: this.workforce.concurrency + SPARE_OUTPUTS,
      mostWeight: MOST_PIXELS_HELD,
    });
    if (this.inTheWay.length === 0) return;
    throw new InputError(
      `The export folder already has ${firstFew(this.inTheWay.sort())}, which no export is known to have written. ` +
        'Export to another folder, or move what is in the way.',
    );
  }

  /** Removes what earlier runs wrote and this one does not, unless it was edited since or another export has it too. */
  async removeStale(isSpared: (group: string) => boolean): Promise<void> {
    const { folder } = this.records;
    const earlier = await this.readReceipts(this.home, (key) => !this.current.has(key));
    const stale = [...earlier].filter(([, receipt]) => !receipt || !isSpared(receipt.group));
    if (stale.length === 0) return;
    const others = await this.filesOfExports((owner) => owner !== this.records.owner);
    const claimed = new Set([...this.files, ...others].map(([path]) => path));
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
    const receipt = (await this.findIntact(output, key)) ?? (await this.make(output, key));
    if (receipt) this.current.set(key, receipt);
  }

  /** A receipt may be a stranger's, so its word is taken only for pictures. */
  private async findIntact({ pixels }: Output, key: string): Promise<Receipt | undefined> {
    if (pixels === undefined) return undefined;
    const receipt = await this.records.readRecord(`${this.home}/${key}`, receiptSchema);
    if (!receipt?.files.every(([path]) => PICTURE_PATH.test(path))) return undefined;
    const digests = await this.records.folder.digests(receipt.files.map(([path]) => path));
    return receipt.files.every(([, digest], index) => digest === digests[index]) ? receipt : undefined;
  }

  /** Gives nothing, and places no file, if one of the user's is in the way. */
  private async make(output: PlannedOutput, key: string): Promise<Receipt | undefined> {
    const { records } = this;
    const files = new Map<string, Promise<MadeFile>>();
    const write = async (path: string, content: Content): Promise<void> => {
      const file = this.draftUnlessThere(path, content);
      files.set(path, file);
      await file;
    };
    await output.make({ write }, this.workforce);
    const made = await Promise.all(files.values());

    let isBlocked = false;
    for (const { path, digest, digestThere } of made) {
      if ([digest, ''].includes(digestThere)) continue;
      if (await this.ownership.isOurs(path, digestThere, output.mark)) continue;
      this.inTheWay.push(path);
      isBlocked = true;
    }
    if (isBlocked) return undefined;

    // The receipt goes first, so that a file is known as ours from the moment that it appears.
    const receipt: Receipt = { group: output.group, files: made.map(({ path, digest }) => [path, digest]) };
    await records.writeText(`${this.home}/${key}`, JSON.stringify(receipt));
    for (const { path, draft } of made) {
      if (draft === undefined) continue;
      await records.folder.move(draft, path);
      this.written.push(path);
    }
    return receipt;
  }

  private async draftUnlessThere(path: string, content: Content): Promise<MadeFile> {
    const [digestThere = ''] = await this.records.folder.digests([path]);
    return { path, digestThere, ...(await this.records.draftUnless(digestThere, content)) };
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

  private async filesOfExports(isWanted: (owner: string) => boolean = () => true): Promise<Receipted[]> {
    const receipts = [];
    for (const owner of (await this.records.folder.list(RECORDS_FOLDER)).filter(isWanted))
      receipts.push([...(await this.readReceipts(`${RECORDS_FOLDER}/${owner}/receipts`)).values()]);
    return receipts.flat().flatMap((receipt) => receipt?.files ?? []);
  }
}
