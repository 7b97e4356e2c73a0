import { concatBytes } from '@noble/hashes/utils.js';
import * as z from 'zod';
import type { Box } from '../atlas/pixels';
import type { SheetFrame, Take } from '../bake/bake-clip';
import type { AlphaChoice } from '../bake/bake-settings';
import { decodePng } from '../bake/decode-png';
import { chooseSheets, type Drawing, type SheetKind } from '../bake/sheets';
import type { BakedClip, Layer } from '../bake/targets/target';
import type { Backend } from '../engine/backend';
import { InputError } from '../input-error';
import { present } from '../lookup';
import { bytesOf, digestOf, keyOf } from './digest';
import type { Records } from './records';
import { isStoredClip } from './stored-clip';

interface StoredSheet {
  readonly digest: string;
  /** Where each frame's PNG lies in the clip's file of frames. */
  readonly frames: readonly { readonly at: number; readonly length: number; readonly box?: Box }[];
}

/** What a bake knows, the pixels aside. */
export interface BakeFacts {
  readonly take: Take;
  readonly alpha?: AlphaChoice;
  readonly backend: Backend['kind'];
  /** Of the compiler, and about textures. */
  readonly warnings: readonly string[];
}

export interface StoredClip extends BakeFacts {
  readonly key: string;
  readonly framesDigest: string;
  readonly sheets: Readonly<Partial<Record<SheetKind, StoredSheet>>>;
}

export interface ClipWriter {
  addFrame(sheets: ReadonlyMap<SheetKind, SheetFrame>): Promise<void>;
  finish(facts: BakeFacts): Promise<StoredClip>;
}

/**
 * Raise it when `StoredClip` or `Take` changes shape. It is not the build, because after an upgrade a clip that
 * is broken or left out still needs its last bake.
 */
const RECORD_FORMAT = 1;
const sealOf = (clip: StoredClip): Promise<string> =>
  digestOf(bytesOf(JSON.stringify([RECORD_FORMAT, clip])));

/** The seal shows that the record is whole and in this format. */
const sealedSchema = z.object({ seal: z.string(), clip: z.custom<StoredClip>(isStoredClip) });
const memoSchema = z.object({ seal: z.string(), text: z.string() });
/** Frames go in pieces of this size, because each read or write opens the file, and in the studio is a call to the host. */
const LEAST_PIECE_BYTES = 2 ** 19;
const STORED_FILE = /^([0-9a-f]+)\.(clip|frames|[\w-]+\.memo)$/;

export const hasSheetsFor = ({ take, alpha, sheets }: StoredClip, drawing: Drawing): boolean =>
  chooseSheets(take, drawing, alpha).sheets.every(({ kind }) => sheets[kind]);

/** Baked clips, by the key of their inputs: `KEY.frames` holds the PNGs end to end, and `KEY.clip` describes them. */
export class ClipStore {
  private readonly home: string;
  /** Not hidden, because CI artifacts and shell globs leave hidden files behind. */
  private readonly shards: string;
  /** By path. To find a clip is to hash all its frames, which is done once in a run. */
  private readonly found = new Map<string, StoredClip>();

  constructor(private readonly records: Records) {
    this.home = `${records.root}/clips`;
    this.shards = `${records.owner}.shards`;
  }

  /** Only a clip that is whole is found. `inShards` also looks among those that wait for `adoptShards`. */
  async find(key: string, { inShards = false } = {}): Promise<StoredClip | undefined> {
    return (inShards ? await this.findIn(this.shards, key) : undefined) ?? this.findIn(this.home, key);
  }

  begin(key: string, { asShard }: { asShard: boolean }): ClipWriter {
    const { records } = this;
    const draft = records.newDraft();
    const made = new Map<SheetKind, { frames: StoredSheet['frames'][number][]; digests: string[] }>();
    const gathered: Uint8Array[] = [];
    let length = 0;
    const writeGathered = (): Promise<void> => draft.append(concatBytes(...gathered.splice(0)));
    return {
      async addFrame(sheets) {
        for (const [kind, { png, box }] of sheets) {
          const sheet = made.get(kind) ?? { frames: [], digests: [] };
          made.set(kind, sheet);
          sheet.frames.push({ at: length, length: png.length, box });
          sheet.digests.push(await digestOf(png));
          gathered.push(png);
          length += png.length;
        }
        if (length - draft.length >= LEAST_PIECE_BYTES) await writeGathered();
      },
      finish: async (facts) => {
        if (gathered.length > 0) await writeGathered();
        const sheets: Partial<Record<SheetKind, StoredSheet>> = {};
        for (const [kind, { frames, digests }] of made)
          sheets[kind] = { frames, digest: await keyOf(digests) };
        const clip = { ...facts, key, sheets, framesDigest: await draft.digest() };
        const path = `${asShard ? this.shards : this.home}/${key}`;
        await records.folder.move(draft.path, `${path}.frames`);
        await records.writeText(`${path}.clip`, JSON.stringify({ seal: await sealOf(clip), clip }));
        this.found.set(path, clip);
        return clip;
      },
    };
  }

  async adoptShards(): Promise<void> {
    const { folder } = this.records;
    for (const name of await folder.list(this.shards)) {
      if (STORED_FILE.test(name)) await folder.move(`${this.shards}/${name}`, `${this.home}/${name}`);
    }
    await folder.remove(this.shards);
    this.found.clear();
  }

  async keepOnly(keys: ReadonlySet<string>): Promise<void> {
    const { folder } = this.records;
    for (const name of await folder.list(this.home)) {
      const [, key] = STORED_FILE.exec(name) ?? [];
      if (key && !keys.has(key)) await folder.remove(`${this.home}/${name}`);
    }
  }

  /** The clip as a target that draws this way gets it, and where that falls short. */
  open(name: string, stored: StoredClip, drawing: Drawing): { clip: BakedClip; notes: readonly string[] } {
    const { sheets, notes } = chooseSheets(stored.take, drawing, stored.alpha);
    const layers = sheets.map(({ kind, blend }, index): Layer => {
      const { digest, frames } = present(stored.sheets[kind], 'a sheet');
      const readPng = (frame: number): Promise<Uint8Array> =>
        this.read(stored, present(frames[frame], 'a frame'));
      return {
        name: index === 0 ? name : `${name}@add`,
        blend,
        digest,
        boxes: frames.map(({ box }) => box),
        readPng,
        readPngs: () => this.readEach(stored, frames),
        readFrame: async (frame) => decodePng(await readPng(frame)),
        remember: (subject, make) => this.remember(`${stored.key}.${kind}-${subject}.memo`, digest, make),
      };
    });
    return { clip: { ...stored.take, name, layers }, notes };
  }

  /** The seal also covers the sheet, which another back end may have baked anew under the same key. */
  private async remember(name: string, sheetDigest: string, make: () => Promise<string>): Promise<string> {
    const path = `${this.home}/${name}`;
    const memo = await this.records.readRecord(path, memoSchema);
    if (memo && memo.seal === (await keyOf([sheetDigest, memo.text]))) return memo.text;
    const text = await make();
    await this.records.writeText(path, JSON.stringify({ seal: await keyOf([sheetDigest, text]), text }));
    return text;
  }

  private async findIn(place: string, key: string): Promise<StoredClip | undefined> {
    const path = `${place}/${key}`;
    if (this.found.has(path)) return this.found.get(path);
    const sealed = await this.records.readRecord(`${path}.clip`, sealedSchema);
    if (!sealed || sealed.seal !== (await sealOf(sealed.clip))) return undefined;
    const [digest] = await this.records.folder.digests([`${path}.frames`]);
    if (digest !== sealed.clip.framesDigest) return undefined;
    this.found.set(path, sealed.clip);
    return sealed.clip;
  }

  private async *readEach(stored: StoredClip, frames: StoredSheet['frames']): AsyncIterable<Uint8Array> {
    let piece: { at: number; bytes: Uint8Array } = { at: 0, bytes: new Uint8Array() };
    const end = frames.reduce((most, { at, length }) => Math.max(most, at + length), 0);
    for (const { at, length } of frames) {
      if (at < piece.at || at + length > piece.at + piece.bytes.length) {
        const span = { at, length: Math.max(length, Math.min(LEAST_PIECE_BYTES, end - at)) };
        piece = { at, bytes: await this.read(stored, span) };
      }
      // A copy, since a view would take the whole piece along to another thread.
      yield piece.bytes.slice(at - piece.at, at - piece.at + length);
    }
  }

  private async read(
    { key }: StoredClip,
    { at, length }: StoredSheet['frames'][number],
  ): Promise<Uint8Array> {
    const bytes = await this.records.folder.read(`${this.home}/${key}.frames`, { at, length });
    if (bytes?.length === length) return bytes;
    throw new InputError('Something else changed the export folder meanwhile. Export again.');
  }
}
