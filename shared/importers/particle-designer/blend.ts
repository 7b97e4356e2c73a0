import type { BlendMode } from '../../document/schema';
import type { Fields } from './fields';

export interface Blend {
  readonly mode: BlendMode;
  /** Whether a particle's own alpha has any effect. */
  readonly usesAlpha: boolean;
  readonly remarks: readonly string[];
}

/** OpenGL's factors, by the number that a file gives. */
const FACTORS = new Map([
  [0, 'ZERO'],
  [1, 'ONE'],
  [768, 'SRC_COLOR'],
  [769, 'ONE_MINUS_SRC_COLOR'],
  [770, 'SRC_ALPHA'],
  [771, 'ONE_MINUS_SRC_ALPHA'],
  [772, 'DST_ALPHA'],
  [773, 'ONE_MINUS_DST_ALPHA'],
  [774, 'DST_COLOR'],
  [775, 'ONE_MINUS_DST_COLOR'],
  [776, 'SRC_ALPHA_SATURATE'],
]);

/** What a factor comes to over an opaque screen, which is what a game has. */
const OVER_OPAQUE = new Map([
  ['DST_ALPHA', 'ONE'],
  ['ONE_MINUS_DST_ALPHA', 'ZERO'],
  ['SRC_ALPHA_SATURATE', 'ZERO'],
]);

/**
 * The engines premultiply a texture, but a particle's colour at most for `ONE, ONE_MINUS_SRC_ALPHA`.
 * So its alpha counts for nothing in a pair that names none.
 */
const MODES = new Map<string, BlendMode>([
  ['ONE, ONE_MINUS_SRC_ALPHA', 'normal'],
  ['SRC_ALPHA, ONE_MINUS_SRC_ALPHA', 'normal'],
  ['SRC_ALPHA, ONE', 'add'],
  ['ONE, ONE', 'add'],
  ['ONE, ONE_MINUS_SRC_COLOR', 'screen'],
  ['ONE_MINUS_DST_COLOR, ONE', 'screen'],
]);

function nearestMode(source: string, destination: string): BlendMode {
  if (destination === 'ONE') return 'add';
  if (destination === 'ONE_MINUS_SRC_COLOR') return 'screen';
  return source === 'DST_COLOR' || destination === 'SRC_COLOR' ? 'multiply' : 'normal';
}

export function readBlend(fields: Fields): Blend {
  const names = [fields.number('blendFuncSource', 1), fields.number('blendFuncDestination', 771)].map(
    (factor) => FACTORS.get(factor) ?? String(factor),
  );
  const [source = '', destination = ''] = names.map((name) => OVER_OPAQUE.get(name) ?? name);
  const pair = `${source}, ${destination}`;
  const mode = MODES.get(pair) ?? nearestMode(source, destination);
  const subject = `The blend function (${names.join(', ')})`;
  if (!MODES.has(pair)) {
    return { mode, usesAlpha: true, remarks: [`${subject} has no equal here. The nearest is "${mode}".`] };
  }

  const usesAlpha = pair.includes('SRC_ALPHA');
  const differences = [
    pair !== names.join(', ') && 'That is what it does over an opaque background.',
    !usesAlpha &&
      `${fields.engine} takes no notice of a particle's alpha with it, so the colours are opaque.`,
    source === 'SRC_ALPHA' &&
      `${fields.engine} applies a premultiplied texture's alpha twice with it, so soft edges are fuller here.`,
    fields.engine === 'Solar2D' &&
      pair === 'ONE, ONE_MINUS_SRC_ALPHA' &&
      'In Solar2D a particle that fades with it turns additive, and here it turns clear.',
  ].filter(Boolean);
  const remarks = differences.length > 0 ? [`${subject} becomes "${mode}". ${differences.join(' ')}`] : [];
  return { mode, usesAlpha, remarks };
}
