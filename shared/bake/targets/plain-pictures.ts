import type { Drawing } from '../sheets';

/** For targets that know nothing of the engine: one straight sheet, unless another form is asked for. */
export const PLAIN_PICTURES: Drawing = {
  blends: ['normal', 'add', 'premultiplied'],
  light: 'srgb',
  oneSheet: true,
};

export const describeLayers = (target: string): string =>
  `There, \`targets.${target}.layers\` says how to blend it: \`normal\` and \`add\` take straight alpha, and \`premultiplied\` is ` +
  'drawn with ONE, ONE_MINUS_SRC_ALPHA. A name that ends in `@add` is a second layer, added on top of the first.';
