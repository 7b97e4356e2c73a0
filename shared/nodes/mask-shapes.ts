import { LIMITS } from '../document/limits';
import { isDrawableText, TEXT_EM_PX } from '../image';
import type { Expr } from '../ir/expr';
import { type MaskSample, sampleMask } from '../ir/mask';
import { add, div, mul } from '../ir/ops';
import type { Mask } from '../ir/types';
import { defineNode } from './definition';
import type { OptionSpec } from './options';
import { point, scalar } from './ports';
import { BY_FILL, FILL_OPTION, heading, type Placement, shapeOutputs } from './shape-parts';

const IMAGE_OPTION: OptionSpec<string> = {
  editor: 'texture',
  default: '',
  help: "The name of one of the effect's textures.",
  choices: [''],
  fixFor: (given) => (typeof given === 'string' ? undefined : "Write a texture's name."),
  summary: (name) => name || 'none',
};

const TEXT_OPTION: OptionSpec<string> = {
  editor: 'lines',
  default: 'Spark',
  help: 'What it says. Several lines are centred on each other.',
  choices: ['Spark', 'Déjà\nvu'],
  fixFor: (given) =>
    typeof given === 'string' && isDrawableText(given)
      ? undefined
      : `Write some text, of at most ${LIMITS.textCharacters} characters in ${LIMITS.textLines} lines.`,
  summary: (text) => text.replace(/\s+/g, ' '),
};

const offsetPort = point([0, 0], 'Where its centre is.', { unit: 'px' });

function placed({ placePx, normal }: MaskSample, fill: Mask['fill'], scale: Expr, offset: Expr): Placement {
  return { pos: add(offset, mul(placePx, scale)), dir: fill === 'edge' ? normal : heading(placePx) };
}

export const MASK_SHAPE_NODES = [
  defineNode({
    kind: 'shape.mask',
    title: 'Image mask',
    help: 'A random place in an image, as likely as its alpha there, or as its brightness if the image is opaque.',
    keywords: ['logo', 'picture', 'texture', 'bitmap', 'silhouette'],
    inputs: {
      width: scalar(200, 'How wide the whole image is. It keeps its proportions.', { unit: 'px', min: 0 }),
      offset: offsetPort,
    },
    options: { image: IMAGE_OPTION, fill: FILL_OPTION },
    outputs: shapeOutputs(BY_FILL),
    gizmos: [{ draw: 'texture', option: 'image', offset: 'offset', size: 'width' }],
    build: ({ width, offset }, { options: { image, fill }, random }) => {
      const sample = sampleMask({ image: { texture: image }, fill }, random);
      return placed(sample, fill, div(width, sample.imageWidthPx), offset);
    },
  }),
  defineNode({
    kind: 'shape.text',
    title: 'Text',
    help: 'A random place in some lettering, or on its outline. The font is Inter Bold on every machine.',
    keywords: ['letters', 'word', 'font', 'title', 'string'],
    inputs: { size: scalar(80, 'The font size.', { unit: 'px', min: 0 }), offset: offsetPort },
    options: { text: TEXT_OPTION, fill: FILL_OPTION },
    outputs: shapeOutputs(BY_FILL),
    gizmos: [{ draw: 'text', option: 'text', offset: 'offset', size: 'size' }],
    build: ({ size, offset }, { options: { text, fill }, random }) =>
      placed(sampleMask({ image: { text }, fill }, random), fill, div(size, TEXT_EM_PX), offset),
  }),
];
