import catalog from './catalog.json';

export interface GalleryEntry {
  /** Of its file in `assets/effects`, and of its previews. */
  readonly name: string;
  readonly title: string;
  readonly kind: string;
  readonly description: string;
  /** What else someone might call it, with spaces between. */
  readonly words: string;
}

export const GALLERY: readonly GalleryEntry[] = catalog;
export const KINDS = [...new Set(GALLERY.map(({ kind }) => kind))];

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * 0 if it is not there. Only the start of a word counts, so that "hit" does not find "white", and a whole word
 * counts double, so that "fire" finds flames before fireflies.
 */
function scoreOf({ title, kind, words, description }: GalleryEntry, typed: string): number {
  const fitOf = (word: string): number =>
    [word, `${word}s`].includes(typed) ? 2 : Number(word.startsWith(typed));
  const leastTellingFirst = [description, kind, words, title];
  return Math.max(
    ...leastTellingFirst.flatMap((text, rank) => wordsIn(text).map((word) => (rank + 1) * fitOf(word))),
  );
}

/** Those that match every word of the query, the best first. */
export function searchGallery(entries: readonly GalleryEntry[], query: string): GalleryEntry[] {
  const typed = wordsIn(query);
  return entries
    .map((entry) => ({ entry, scores: typed.map((word) => scoreOf(entry, word)) }))
    .filter(({ scores }) => !scores.includes(0))
    .map(({ entry, scores }) => ({ entry, score: scores.reduce((sum, each) => sum + each, 0) }))
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => entry);
}
