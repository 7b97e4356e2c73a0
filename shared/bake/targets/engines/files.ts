import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { printJson } from '../../../atlas/formats/json-frames';
import type { BakedClip, BakedPack, Layer, Output } from '../target';

/**
 * 64 hex digits that follow from the parts alone, and so are the same in every export. A target plans without
 * waiting, which WebCrypto cannot do.
 */
export const stableId = (...parts: readonly unknown[]): string =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(parts))));

export const frameNumber = (frame: number): string => String(frame).padStart(4, '0');

export const textOutput = (path: string, text: string): Output => ({
  inputs: [path, text],
  make: (files) => files.write(path, text),
});

export const CLIP_LIST_ENDING = '.clips.json';

export const clipListName = (pack: BakedPack): string => pack.name + CLIP_LIST_ENDING;

/** What a game needs to play each clip, for engines whose own formats have no place for all of it. */
export function printClipList(
  { clips }: BakedPack,
  describeLayer: (layer: Layer, clip: BakedClip) => object = () => ({}),
): string {
  const listed = clips.map((clip) => {
    const { name, frames, fps, loop, size, pivot, scale, pixelArt } = clip;
    const layers = clip.layers.map((layer) => ({
      name: layer.name,
      blend: layer.blend,
      ...describeLayer(layer, clip),
    }));
    return { name, frames, fps, loop, size, pivot, scale, pixelArt, layers };
  });
  return printJson({ clips: listed }, 3);
}

/** As a string in JavaScript, Java, C#, GDScript, YAML and Godot's resources, which all escape as JSON does. */
export const literal = (text: string): string => JSON.stringify(text);

/** The clip that a README's code plays. */
export const exampleName = ({ clips }: BakedPack): string => clips[0]?.name ?? 'fire';

export const codeBlock = (language: string, code: string): string => `\`\`\`${language}\n${code}\n\`\`\``;

export const paragraphs = (...texts: readonly string[]): string => `${texts.join('\n\n')}\n`;
