import * as z from 'zod';
import { checkCount } from '../../atlas/formats/limits';
import type { FrameSet } from '../../atlas/frame-set';
import { decodePng } from '../../bake/decode-png';
import { encodePng } from '../../bake/png';
import { fromBase64, toBase64 } from '../../base64';
import { readEffect } from '../../document/read';
import type { Effect } from '../../document/schema';
import { textureFile, withTextureFile } from '../../document/texture-file';
import type { Images } from '../../engine/images';
import { nameOf } from '../../file-names';
import { imageKey } from '../../image';
import { InputError } from '../../input-error';
import { mapValues } from '../../lookup';
import { bytesOf, digestOf } from '../digest';
import type { EffectSource } from '../job';
import { keyOfFrames } from '../loaded-effect';
import { knobValuesSchema } from '../pack';
import type { Records } from '../records';
import type { EntryValues } from './live-entries';

const recordSchema = z.object({
  key: z.string(),
  text: z.string(),
  knobs: knobValuesSchema,
  presets: z.record(z.string(), knobValuesSchema),
  /** Each `imageKey`, with the name of the record that has its frames. */
  images: z.array(z.tuple([z.string(), z.string().regex(/^[0-9a-f]+\.images$/)])),
});
export type StoredEffect = z.infer<typeof recordSchema>;

const framesSchema = z.object({
  frames: z.array(
    z.object({ name: z.string(), pivot: z.tuple([z.number(), z.number()]).optional(), png: z.string() }),
  ),
  animations: z.array(
    z.object({ name: z.string(), frames: z.array(z.int()), durationsSec: z.array(z.number()).optional() }),
  ),
});
type StoredFrames = z.infer<typeof framesSchema>;

const NAME_DIGITS = 24;

const printFrames = ({ frames, animations }: FrameSet): string =>
  JSON.stringify({
    frames: frames.map(({ name, pivot, image }) => ({ name, pivot, png: toBase64(encodePng(image)) })),
    animations,
  });

function readFrames({ frames: stored, animations }: StoredFrames): FrameSet {
  let pixels = 0;
  const frames = stored.map(({ png, ...frame }) => {
    const image = decodePng(fromBase64(png));
    checkCount((pixels += image.width * image.height), 'pixels in its frames');
    return { ...frame, image };
  });
  return { frames, animations, warnings: [] };
}

/** Nothing in an export's folder holds a path of the machine. */
function withoutPaths(effect: Effect, images: Images): { effect: Effect; images: Images } {
  const { textures = {} } = effect;
  const files = Object.values(textures).map(textureFile);
  const renamed = (file: string): string =>
    files.includes(file) ? `${files.indexOf(file)}/${nameOf(file)}` : file;
  return {
    effect: {
      ...effect,
      textures: mapValues(textures, (each) => withTextureFile(each, renamed(textureFile(each)))),
    },
    images: new Map([...images].map(([key, frames]) => [renamed(key), frames])),
  };
}

/**
 * The last good document and images of each effect, so that a broken one stays in its pack. It keeps no code: the
 * folder may be a stranger's, so what comes from it is read and compiled as any effect is.
 */
export class EffectStore {
  private readonly home: string;

  constructor(private readonly records: Records) {
    this.home = `${records.root}/effects`;
  }

  async find(name: string): Promise<StoredEffect | undefined> {
    return this.records.readRecord(`${this.home}/${await fileOf(name)}`, recordSchema);
  }

  /** A source that has this one effect, whatever file it is asked for. */
  async open({ text, images }: StoredEffect): Promise<EffectSource> {
    const found = new Map<string, StoredFrames | undefined>();
    for (const [key, file] of images)
      found.set(key, await this.records.readRecord(`${this.home}/${file}`, framesSchema));
    return {
      read: async () => readEffect(text),
      async loadImage(_, source) {
        const frames = found.get(imageKey(source));
        if (!frames) throw new InputError('it was not kept');
        return readFrames(frames);
      },
    };
  }

  async put(name: string, key: string, values: EntryValues, effect: Effect, images: Images): Promise<void> {
    const { records, home } = this;
    const kept = withoutPaths(effect, images);
    const there = await records.folder.list(home);
    const record: StoredEffect = { key, text: JSON.stringify(kept.effect), ...values, images: [] };
    for (const [image, frames] of [...kept.images].sort(([a], [b]) => (a < b ? -1 : 1))) {
      const file = `${await keyOfFrames(frames)}.images`;
      if (!there.includes(file)) await records.writeText(`${home}/${file}`, printFrames(frames));
      record.images.push([image, file]);
    }
    await records.writeText(`${home}/${await fileOf(name)}`, JSON.stringify(record));
  }

  async keepOnly(names: readonly string[]): Promise<void> {
    const { folder } = this.records;
    const kept = new Set<string>();
    for (const name of names) {
      kept.add(await fileOf(name));
      for (const [, file] of (await this.find(name))?.images ?? []) kept.add(file);
    }
    for (const file of await folder.list(this.home))
      if (!kept.has(file)) await folder.remove(`${this.home}/${file}`);
  }
}

const fileOf = async (name: string): Promise<string> => (await digestOf(bytesOf(name))).slice(0, NAME_DIGITS);
