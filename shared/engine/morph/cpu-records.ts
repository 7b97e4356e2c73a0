// Reading and writing the flat records of sprites and traces.
import { TRACE_LAYOUT } from './morpher';
import { mix } from './phase';

export const TRACE_STRIDE = TRACE_LAYOUT.strideWords;
/** The word of a colour that holds its alpha, and so the number of words before it. */
export const ALPHA = 3;

export const at = (words: Float32Array, word: number): number => words[word] ?? 0;
export const opacityAt = (words: Float32Array, word: number): number =>
  Math.min(Math.max(at(words, word), 0), 1);

export function copy(
  from: Float32Array,
  start: number,
  to: Float32Array,
  target: number,
  words: number,
): void {
  for (let word = 0; word < words; word++) to[target + word] = at(from, start + word);
}

export const areaAt = (words: Float32Array, word: number): number =>
  Math.abs(at(words, word) * at(words, word + 1));

export function easeFrom(
  from: Float32Array,
  start: number,
  to: Float32Array,
  target: number,
  words: number,
  share: number,
): void {
  for (let word = 0; word < words; word++)
    to[target + word] = mix(at(from, start + word), at(to, target + word), share);
}
