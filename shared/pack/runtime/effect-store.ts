import * as z from 'zod';
import { PACK_FORMAT } from '../../runtime/pack-format';
import { bytesOf, digestOf } from '../digest';
import type { KnobValues } from '../pack';
import type { Records } from '../records';
import type { ShippedEffect } from './ship-effect';

/** An effect as the target `runtime` lists it. */
export interface ListedEffect {
  readonly name: string;
  /** Of all that the rest depends on. */
  readonly key: string;
  readonly effect: ShippedEffect;
  readonly presets: Readonly<Record<string, KnobValues>>;
  readonly warnings: readonly string[];
}

const recordSchema = z.object({ format: z.literal(PACK_FORMAT), digest: z.string(), text: z.string() });
const NAME_DIGITS = 24;

/** JSON has no infinity, and an immortal particle's life is one. No program has a `null` of its own. */
const withInfinity = (_: string, value: unknown): unknown => value ?? Infinity;

/** The last good form of each effect, so that an unchanged one is not compiled and a broken one stays in its pack. */
export class EffectStore {
  private readonly home: string;

  constructor(private readonly records: Records) {
    this.home = `${records.root}/effects`;
  }

  async find(name: string): Promise<ListedEffect | undefined> {
    const record = await this.records.readRecord(await this.pathOf(name), recordSchema);
    const isWhole = record && record.digest === (await digestOf(bytesOf(record.text)));
    return isWhole ? (JSON.parse(record.text, withInfinity) as ListedEffect) : undefined;
  }

  async put(listed: ListedEffect): Promise<void> {
    const text = JSON.stringify(listed);
    const record = { format: PACK_FORMAT, digest: await digestOf(bytesOf(text)), text };
    await this.records.writeText(await this.pathOf(listed.name), JSON.stringify(record));
  }

  async keepOnly(names: readonly string[]): Promise<void> {
    const { folder } = this.records;
    const kept = new Set(await Promise.all(names.map((name) => this.pathOf(name))));
    for (const file of await folder.list(this.home))
      if (!kept.has(`${this.home}/${file}`)) await folder.remove(`${this.home}/${file}`);
  }

  private async pathOf(name: string): Promise<string> {
    return `${this.home}/${(await digestOf(bytesOf(name))).slice(0, NAME_DIGITS)}`;
  }
}
