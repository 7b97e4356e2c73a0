import type { ZodType } from 'zod';
import { present } from '../lookup';
import { bytesOf, digestOf } from './digest';
import type { ExportFolder } from './export-folder';

/** Hidden, so that Unity and Godot do not import it. */
export const RECORDS_FOLDER = '.sparkloom';

export type Content = string | Uint8Array | AsyncIterable<Uint8Array>;

export interface Drafted {
  readonly digest: string;
  /** The path of the draft, if one must be moved into place. */
  readonly draft?: string;
}

/** A file that is being written, under a name that nothing looks for. */
class Draft {
  length = 0;

  constructor(
    private readonly folder: ExportFolder,
    readonly path: string,
  ) {}

  async append(bytes: Uint8Array): Promise<void> {
    await this.folder.write(this.path, bytes, this.length);
    this.length += bytes.length;
  }

  async digest(): Promise<string> {
    return present((await this.folder.digests([this.path]))[0], 'a digest');
  }
}

/**
 * What an export keeps in its folder for the next run. Every file is written as a draft and then moved into
 * place, so that no interruption leaves half of one.
 */
export class Records {
  readonly root: string;
  /** Shards may run side by side in one folder. */
  private readonly run = crypto.randomUUID().slice(0, 8);
  private drafts = 0;

  constructor(
    readonly folder: ExportFolder,
    readonly owner: string,
  ) {
    this.root = `${RECORDS_FOLDER}/${owner}`;
  }

  newDraft(): Draft {
    return new Draft(this.folder, `${this.root}/drafts/${this.run}-${this.drafts++}`);
  }

  /** Content that has `digestThere` already needs no draft. */
  async draftUnless(digestThere: string, content: Content): Promise<Drafted> {
    const draft = this.newDraft();
    const whole = typeof content === 'string' ? bytesOf(content) : content;
    if (!(whole instanceof Uint8Array)) for await (const piece of whole) await draft.append(piece);
    const digest = await (whole instanceof Uint8Array ? digestOf(whole) : draft.digest());
    if (digest === digestThere) return { digest };
    if (whole instanceof Uint8Array) await draft.append(whole);
    return { digest, draft: draft.path };
  }

  /** Leaves a file that already says so untouched, and tells whether it wrote. */
  async writeText(path: string, text: string): Promise<boolean> {
    const [digestThere = ''] = await this.folder.digests([path]);
    const { draft } = await this.draftUnless(digestThere, text);
    if (draft !== undefined) await this.folder.move(draft, path);
    return draft !== undefined;
  }

  /** A record that is damaged counts as missing: all that it spares is work. */
  async readRecord<T>(path: string, schema: ZodType<T>): Promise<T | undefined> {
    const bytes = await this.folder.read(path);
    try {
      return bytes && schema.parse(JSON.parse(new TextDecoder().decode(bytes)));
    } catch {
      return undefined;
    }
  }

  /** Removes this run's drafts, or with `all` those of runs that were killed too. */
  async sweepDrafts({ all }: { all: boolean }): Promise<void> {
    for (const name of await this.folder.list(`${this.root}/drafts`)) {
      if (all || name.startsWith(this.run)) await this.folder.remove(`${this.root}/drafts/${name}`);
    }
    if (all) await this.folder.remove(`${this.root}/drafts`);
  }
}
