import type { Span } from './source-error';

const PATTERNS = {
  comment: /\/\/[^\r\n]*|\/\*[^]*?\*\//,
  number: /(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?f?/,
  color: /#\w*/,
  name: /[\p{L}_][\p{L}\p{M}\p{N}_]*/u,
  // Any other character is a symbol too, so that the parser can say what it wanted in its place.
  symbol: /&&|\|\||[<>=!]=|\/\*|\*\*|\S/,
};

type Kind = keyof typeof PATTERNS;

export interface Token extends Span {
  readonly kind: Kind | 'end';
  readonly text: string;
}

const KINDS = Object.keys(PATTERNS) as Kind[];
const TOKEN = new RegExp(KINDS.map((kind) => `(?<${kind}>${PATTERNS[kind].source})`).join('|'), 'gu');

export function tokenize(source: string): Token[] {
  return [...source.matchAll(TOKEN)].map(({ 0: text, index: start, groups }) => ({
    kind: KINDS.find((kind) => groups?.[kind] !== undefined) ?? 'symbol',
    text,
    start,
    end: start + text.length,
  }));
}
