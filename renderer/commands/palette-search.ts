import fuzzysort from 'fuzzysort';
import { flattened, isEnabled, isLeaf, type Twig } from './command-tree';

const RECENT_COUNT = 8;
/** Of fuzzysort's scores, from 0 to 1. Below it the letters are too scattered to be meant. */
const LEAST_SCORE = 0.2;
/** Enough to settle a near tie, and too little to beat a plainly better match. */
const RECENT_BONUS = 0.1;
/** A match that needs the menu's name counts for less than one in the title alone. */
const PATH_WEIGHT = 0.7;

export interface Found {
  readonly twig: Twig;
  readonly isRecent: boolean;
  /** The title in pieces, of which every second one was typed. */
  readonly pieces: readonly string[];
}

function piecesOf(title: string, typedIndices: readonly number[]): string[] {
  const cuts = [0, ...typedIndices.flatMap((index) => [index, index + 1])];
  return cuts.map((cut, at) => title.slice(cut, cuts[at + 1]));
}

/** With nothing typed, the recent and then the rest of `twigs`; otherwise the matches, inside lists too. */
export function searchCommands(twigs: readonly Twig[], query: string, recentIds: readonly string[]): Found[] {
  const found = (twig: Twig, marked: readonly number[] = []): Found => ({
    twig,
    pieces: piecesOf(twig.title, marked),
    isRecent: recentIds.includes(twig.id),
  });
  const typed = query.trim();
  if (typed === '') {
    const all = flattened(twigs);
    const recent = recentIds.flatMap((id) => all.filter((twig) => twig.id === id));
    return [...new Set([...recent, ...twigs])].filter(isEnabled).map((twig) => found(twig));
  }
  // No deeper, or lists of lists would crowd out the commands.
  return twigs
    .flatMap((twig) => (isLeaf(twig) ? [twig] : [twig, ...twig.children]))
    .flatMap((twig) => {
      const inTitle = fuzzysort.single(typed, twig.title);
      const marked = [...(inTitle?.indexes ?? [])];
      const titleScore = inTitle?.score ?? 0;
      const withPath = fuzzysort.single(typed, [...twig.path, twig.title].join(' '));
      const score = Math.max(titleScore, (withPath?.score ?? 0) * PATH_WEIGHT);
      const match = found(twig, marked);
      return score < LEAST_SCORE ? [] : [{ match, score: score + (match.isRecent ? RECENT_BONUS : 0) }];
    })
    .sort((a, b) => Number(isEnabled(b.match.twig)) - Number(isEnabled(a.match.twig)) || b.score - a.score)
    .map(({ match }) => match);
}

export const withRecent = (recentIds: readonly string[], id: string): string[] =>
  [...new Set([id, ...recentIds])].slice(0, RECENT_COUNT);
