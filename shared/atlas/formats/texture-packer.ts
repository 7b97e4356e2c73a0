import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { z } from 'zod';
import { JSON_DIALECT } from '../../document/read-json';
import { flag, label, numeric, readFields } from '../../foreign/fields';
import { isRecord, type JsonRecord, own } from '../../lookup';
import { quote } from '../../messages';
import { CATALOG } from './catalog';
import { readAsepriteTags } from './aseprite';
import { type AtlasFormat, type Listing, type PageListing, pagesOf, tidy } from './format';
import {
  jsonFrame,
  jsonFrameList,
  jsonSize,
  type NamedEntry,
  namedEntries,
  printJson,
  PROTOTYPE_KEY,
  readJsonFrame,
} from './json-frames';
import { POLYGONS_WARNING } from './reading';

const fileSchema = z.object({
  frames: z.union([z.array(z.unknown()), z.record(z.string(), z.unknown())], 'must list the frames'),
  animations: z.record(z.string(), z.array(label)).nullish(),
  meta: z
    .object({
      image: z.string().nullish(),
      size: jsonSize.nullish(),
      premultiplyAlpha: flag.nullish(),
      related_multi_packs: z.array(z.string()).nullish(),
      frameTags: z.array(z.unknown()).nullish(),
      durationsMs: z.record(z.string(), z.array(numeric)).nullish(),
    })
    .nullish(),
});

/** In the order of the text, by which Aseprite's tags count. */
function hashEntries(frames: JsonRecord, text: string): NamedEntry[] {
  const root = parseTree(text, [], JSON_DIALECT);
  const members = (root && findNodeAtLocation(root, ['frames']))?.children ?? [];
  return members.map((member) => String(member.children?.[0]?.value)).map((name) => [name, frames[name]]);
}

/** The hash and the array form, and Aseprite's, which adds tags to either. */
export function readTexturePacker(data: unknown, text: string): Listing {
  const { frames, animations, meta } = readFields(fileSchema, data, 'the file');
  const entries = Array.isArray(frames) ? namedEntries(frames) : hashEntries(frames, text);
  const regions = entries.map((entry) => readJsonFrame(entry, 0));
  const warnings = entries.some(([, entry]) => isRecord(entry) && 'triangles' in entry)
    ? [POLYGONS_WARNING]
    : [];
  const named =
    animations &&
    Object.entries(animations).map(([name, frames]) => ({
      name,
      frames,
      durationsSec: own(meta?.durationsMs ?? {}, name)?.map((durationMs) => durationMs / 1000),
    }));
  return {
    pages: [
      {
        image: meta?.image ?? undefined,
        size: meta?.size ?? undefined,
        isPremultiplied: meta?.premultiplyAlpha ?? false,
      },
    ],
    regions,
    animations: named ?? readAsepriteTags(meta?.frameTags ?? [], entries, warnings),
    related: meta?.related_multi_packs ?? [],
    warnings,
  };
}

export const jsonFrameHash = ({ regions }: PageListing): Map<string, object> =>
  new Map(regions.map((region) => [region.name, jsonFrame(region)]));

export const jsonMeta = ({ image, size, isPremultiplied }: PageListing, scale = 1): object => ({
  app: 'Sparkloom',
  image,
  format: 'RGBA8888',
  size: { w: size[0], h: size[1] },
  scale: String(scale),
  premultiplyAlpha: isPremultiplied || undefined,
});

const writer =
  (form: 'hash' | 'array'): AtlasFormat['write'] =>
  (atlas, baseName, note) =>
    pagesOf(atlas, baseName).map((contents, page) => {
      const { name, otherNames, regions } = contents;
      const animations = atlas.animations
        .map((animation) => ({
          ...animation,
          shown: animation.frames.flatMap((at) => atlas.regions[at] ?? []),
        }))
        .filter(({ shown }) => shown[0]?.page === page);
      for (const { name, shown } of animations) {
        if (shown.every((region) => region.page === page)) continue;
        note(
          `The animation ${quote(name)} lies on several pages, and PixiJS fills in only one page's frames: ` +
            'raise the largest size, or look its frames up by name.',
        );
      }
      const durations = animations.flatMap(({ name, durationsSec }) =>
        durationsSec ? [[name, durationsSec.map((durationSec) => tidy(durationSec * 1000))] as const] : [],
      );
      const file = {
        frames: form === 'hash' ? jsonFrameHash(contents) : jsonFrameList(regions),
        animations: new Map(animations.map(({ name, shown }) => [name, shown.map((region) => region.name)])),
        meta: {
          ...jsonMeta(contents, atlas.scale),
          related_multi_packs: otherNames.length > 0 ? otherNames.map((other) => `${other}.json`) : undefined,
          durationsMs: durations.length > 0 ? Object.fromEntries(durations) : undefined,
        },
      };
      return { path: `${name}.json`, text: printJson(file, 2) };
    });

const TRAITS = {
  holdsPivots: true,
  holdsAnimations: true,
  keepsExtensions: true,
  unspellable: PROTOTYPE_KEY,
};

export const jsonHash: AtlasFormat = { ...CATALOG.jsonHash, ...TRAITS, write: writer('hash') };
export const jsonArray: AtlasFormat = { ...CATALOG.jsonArray, ...TRAITS, write: writer('array') };
