import { z } from 'zod';
import { readJson, splitByteOrderMark } from '../../document/read-json';
import { flag, label, numeric, readFields } from '../../foreign/fields';
import type { Atlas } from '../atlas';
import { CATALOG } from './catalog';
import {
  type AtlasFormat,
  type ListedAnimation,
  type Listing,
  type PageListing,
  pagesOf,
  tidy,
} from './format';
import { jsonFrameList, jsonSize, namedEntries, printJson, readJsonFrame } from './json-frames';
import { pingPong } from './reading';

/** Phaser's own, for an animation that gives none. */
const DEFAULT_FPS = 24;

export const animationFileName = (baseName: string): string => `${baseName}.anims.json`;

const fileSchema = z.object({
  textures: z.array(
    z.object({ image: z.string().optional(), size: jsonSize.optional(), frames: z.array(z.unknown()) }),
  ),
});

export function readPhaser(data: unknown): Listing {
  const { textures } = readFields(fileSchema, data, 'the file');
  return {
    pages: textures.map(({ image, size }) => ({ image, size })),
    regions: textures.flatMap(({ frames }, page) =>
      namedEntries(frames).map((entry) => readJsonFrame(entry, page)),
    ),
    hasAnimationFile: true,
  };
}

const animationsSchema = z.object({
  anims: z.array(
    z.object({
      key: label,
      frames: z.array(z.object({ frame: label.default(''), duration: numeric.nullish() })),
      frameRate: numeric.nullish(),
      duration: numeric.nullish(),
      yoyo: flag.nullish(),
    }),
  ),
});

export function readPhaserAnimations(text: string): ListedAnimation[] {
  const { anims } = readFields(animationsSchema, readJson(splitByteOrderMark(text)[1]), 'the file');
  return anims.map(({ key, frames, frameRate, duration, yoyo }) => {
    const usualMs = !frameRate && duration ? duration / frames.length : 1000 / (frameRate || DEFAULT_FPS);
    const shown = yoyo ? pingPong(frames) : frames;
    return {
      name: key,
      frames: shown.map(({ frame }) => frame),
      durationsSec: shown.map((step) => (step.duration || usualMs) / 1000),
    };
  });
}

function animationsOf({ animations, regions }: Atlas, textureKey: string): object[] {
  return animations.map(({ name, frames, durationsSec = [] }) => {
    const [firstSec = 1 / DEFAULT_FPS] = durationsSec;
    const isSteady = durationsSec.every((durationSec) => durationSec === firstSec);
    return {
      key: name,
      type: 'frame',
      frames: frames.map((at, step) => ({
        key: textureKey,
        frame: regions[at]?.name,
        duration: isSteady ? undefined : tidy((durationsSec[step] ?? firstSec) * 1000),
      })),
      frameRate: tidy(1 / firstSec),
      repeat: -1,
    };
  });
}

export function printMultiAtlas(pages: readonly PageListing[], scale = 1): string {
  const textures = pages.map(({ image, size, regions }) => ({
    image,
    format: 'RGBA8888',
    size: { w: size[0], h: size[1] },
    scale,
    frames: jsonFrameList(regions),
  }));
  return printJson({ textures, meta: { app: 'Sparkloom' } }, 4);
}

export const phaser: AtlasFormat = {
  ...CATALOG.phaser,
  holdsPivots: true,
  holdsAnimations: true,
  keepsExtensions: true,
  unspellable: /^__(?=(proto__|BASE)$)/g,
  write(atlas, baseName) {
    // Scaled copies stand in for each other under one key.
    const anims = animationsOf(atlas, baseName.replace(/@[\d.]+x$/, ''));
    return [
      { path: `${baseName}.json`, text: printMultiAtlas(pagesOf(atlas, baseName), atlas.scale) },
      { path: animationFileName(baseName), text: printJson({ anims }, 4) },
    ];
  },
};
