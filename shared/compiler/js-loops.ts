import type { Kernel } from './kernel';
import { indent } from './print-body';

/** The lines of one particle's work. */
export interface LoopParts {
  readonly reads: readonly string[];
  readonly lines: readonly string[];
  /** They store each result but the step of death, which they call `nextDeathStep`. */
  readonly writes: readonly string[];
  /** For `event`: the lines up to `count`, which are all that most particles need. */
  readonly countLines: readonly string[];
  /** For `event`: stores a child's place among those of its event. */
  readonly storeIndex: string;
}

export interface Loop {
  readonly parameters: string;
  /** What the function counts and returns. */
  readonly counter: string;
  readonly over: string;
  /** The name that counts its turns, if each may be a call of its own. */
  readonly turn?: string;
  readonly body: readonly string[];
}

const OVER_USED = 'let slot = 0; slot < used; slot++';
const OVER_ADMITTED = 'let index = 0; index < admitted; index++';
export const READ_FATE = 'const deathStep = fateBits[slot];';

/** The names of a loop's own that one particle's `reads` and `lines` may use. */
export function turnNamesOf({ stage }: Kernel): string {
  if (stage === 'spawn') return 'slot, births, index';
  return stage === 'ribbon' ? 'slot, index, firstWord' : 'slot';
}

/** What `SystemCode` asks of each function. */
export function loopOf(
  { stage, sprite, layout }: Kernel,
  { reads, lines, writes, countLines, storeIndex }: LoopParts,
  skip: 'continue' | 'return 0',
): Loop {
  const work = [...reads, ...lines, ...writes];
  const keepFate = [
    // A ghost's step of death moves on.
    ...(layout.history.strideWords > 0 ? ['fateBits[slot] = nextDeathStep;'] : []),
    'if (nextDeathStep <= step) {',
    ...indent(['fateBits[slot] = step;', 'deaths++;']),
    '}',
  ];
  switch (stage) {
    case 'spawn':
      return {
        parameters: 'births, admitted',
        counter: 'born',
        over: OVER_ADMITTED,
        turn: 'index',
        body: ['const slot = used + index;', ...work, 'fateBits[slot] = nextDeathStep;', 'born++;'],
      };
    case 'catchUp':
      return {
        parameters: 'admitted',
        counter: 'deaths',
        over: OVER_ADMITTED,
        turn: 'index',
        body: ['const slot = used + index;', READ_FATE, ...work, ...keepFate],
      };
    case 'update':
      return {
        parameters: '',
        counter: 'deaths',
        over: OVER_USED,
        turn: 'slot',
        body: [READ_FATE, `if (deathStep < step) ${skip};`, ...work, ...keepFate],
      };
    case 'look':
      return {
        parameters: 'sprites',
        counter: 'out',
        over: OVER_USED,
        body: [READ_FATE, `if (deathStep <= step) ${skip};`, ...work, `out += ${sprite.strideWords};`],
      };
    case 'ribbon':
      return {
        parameters: 'sprites, rungs',
        counter: 'out',
        over: OVER_USED,
        body: [
          READ_FATE,
          `if (deathStep <= step) ${skip};`,
          ...reads,
          `const firstWord = slot * ${layout.history.strideWords};`,
          'for (let index = 0; index < rungs; index++) {',
          ...indent([...lines, ...writes, `out += ${sprite.strideWords};`]),
          '}',
        ],
      };
    case 'event':
      return {
        parameters: 'births, room',
        counter: 'owed',
        over: OVER_USED,
        body: [
          READ_FATE,
          `if (deathStep < step) ${skip};`,
          ...reads,
          ...countLines,
          'for (let child = 0, index = owed; child < count && index < room; child++, index++) {',
          ...indent([...lines, ...writes, storeIndex]),
          '}',
          'owed += count;',
        ],
      };
  }
}
