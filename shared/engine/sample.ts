import type { StructLayout } from '../compiler/layout';
import type { SystemProgram } from '../compiler/program';
import { RUNG_LAYOUT } from '../compiler/ribbon-layout';
import { SPRITE_LAYOUT } from '../compiler/sprite-layout';

/** Some of a pool's living particles, spread evenly over their order of birth. */
export interface Sample<Records> {
  readonly records: Records;
  /** How many particles each stands for. At 1 they are all there. */
  readonly weight: number;
}

export const NOTHING_DRAWN: Sample<Float32Array> = { records: new Float32Array(), weight: 1 };

/** Taking every so many of `count` leaves at most `most`. */
export const sampleSpacing = (count: number, most: number): number => Math.max(Math.ceil(count / most), 1);

export function everyNth(count: number, spacing: number): number[] {
  return Array.from({ length: Math.ceil(count / spacing) }, (_, index) => index * spacing);
}

/** What a stage of drawing gives for a particle: `each` records of `layout`, which start with the fields of `plain`. */
export interface DrawnShape {
  readonly layout: StructLayout;
  readonly plain: StructLayout;
  readonly each: number;
}

export function drawnShape(
  { sprite, ribbon }: SystemProgram,
  stage: 'look' | 'ribbon',
): DrawnShape | undefined {
  if (stage === 'look') return { layout: sprite, plain: SPRITE_LAYOUT, each: 1 };
  return ribbon && { layout: ribbon.layout, plain: RUNG_LAYOUT, each: ribbon.rungs };
}

/** The plain fields of every so many particles. */
export function pickDrawn(
  words: Float32Array,
  { layout, plain, each }: DrawnShape,
  spacing: number,
): Float32Array {
  const { strideWords } = layout;
  const indexes = everyNth(words.length / (strideWords * each), spacing);
  const floats = new Float32Array(indexes.length * each * plain.strideWords);
  let to = 0;
  for (const index of indexes) {
    for (let record = index * each; record < (index + 1) * each; record++) {
      for (let word = 0; word < plain.strideWords; word++)
        floats[to++] = words[record * strideWords + word] ?? 0;
    }
  }
  return floats;
}
