import type { Light } from '../light';
import type { AlphaChoice } from './bake-settings';

export type { Light };

/** What a clip's pictures hold: things that cover the background, light that adds to it, or both. */
export type Content = 'normal' | 'additive' | 'mixed';

/** How an engine draws a sheet. `normal` and `add` take straight alpha. */
export type SheetBlend = 'normal' | 'add' | 'premultiplied';

/** What a target's engine can do. */
export interface Drawing {
  readonly blends: readonly SheetBlend[];
  readonly light: Light;
  /** Nothing tells its reader how to draw a sheet, so it gets one with straight alpha unless asked for another form. */
  readonly oneSheet?: boolean;
  /** No game loads its sheets, so they do not count against a budget. */
  readonly isForReview?: boolean;
}

/** `cover` and `light` are the two halves of a mixed picture: what hides the background, and what is added. */
export type SheetForm = 'straight' | 'premultiplied' | 'cover' | 'light';

/**
 * A way to turn a clip's pictures into 8-bit pixels. Equal kinds give equal bytes.
 * A `-linear` sheet is right once its colours are decoded and blended as linear light.
 */
export type SheetKind = SheetForm | `${SheetForm}-linear`;

/** What the choice of a clip's sheets depends on. */
export interface Holdings {
  readonly content: Content;
  readonly light: Light;
  readonly pixelArt?: boolean;
  /** How much too dark one straight sheet is over mid-grey when drawn normally, at worst, in levels of 255. */
  readonly oneSheetError?: number;
  /** How many times white its brightest light is, if it has colours above 1. */
  readonly clippedLight?: number;
}

export interface SheetChoice {
  /** In drawing order. */
  readonly sheets: readonly { readonly kind: SheetKind; readonly blend: SheetBlend }[];
  /** Where these sheets fall short of the effect, in words. */
  readonly notes: readonly string[];
}

type Stack = readonly { readonly form: SheetForm; readonly blend: SheetBlend }[];

const NORMAL: Stack = [{ form: 'straight', blend: 'normal' }];
const ADDED: Stack = [{ form: 'straight', blend: 'add' }];
const PREMULTIPLIED: Stack = [{ form: 'premultiplied', blend: 'premultiplied' }];
const TWO_SHEETS: Stack = [
  { form: 'cover', blend: 'normal' },
  { form: 'light', blend: 'add' },
];

/** The ways to draw each content exactly, the plainest first. */
const EXACT: Record<Content, readonly Stack[]> = {
  normal: [NORMAL, PREMULTIPLIED],
  additive: [ADDED, PREMULTIPLIED],
  mixed: [PREMULTIPLIED, TWO_SHEETS],
};

/** An error of fewer levels than this cannot be seen in motion. */
export const LEAST_ERROR_TOLD = 4;

/** The sheets that draw a clip best in one engine. */
export function chooseSheets(clip: Holdings, drawing: Drawing, wanted: AlphaChoice = 'auto'): SheetChoice {
  const canDraw = (stack: Stack): boolean => stack.every(({ blend }) => drawing.blends.includes(blend));
  const straight = clip.content === 'additive' && canDraw(ADDED) ? ADDED : NORMAL;
  const auto = drawing.oneSheet ? straight : (EXACT[clip.content].find(canDraw) ?? straight);
  const asked = { auto, straight, premultiplied: PREMULTIPLIED, twoSheets: TWO_SHEETS }[wanted];
  const stack = canDraw(asked) ? asked : auto;
  const isLinear = clip.light === 'linear' && drawing.light === 'linear';
  const notes = [
    stack !== asked && `This target cannot draw ${nameOf(asked)}, so it gets ${nameOf(stack)}.`,
    stack === NORMAL && describeOneSheet(clip, EXACT[clip.content].find(canDraw)),
    describeLight(clip, drawing),
    describeClipping(clip, drawing),
  ];
  return {
    sheets: stack.map(({ form, blend }) => ({ kind: isLinear ? `${form}-linear` : form, blend })),
    notes: notes.filter((note) => typeof note === 'string'),
  };
}

const nameOf = (stack: Stack): string =>
  stack === TWO_SHEETS ? 'two sheets' : stack === PREMULTIPLIED ? 'premultiplied alpha' : 'straight alpha';

function describeOneSheet(
  { content, oneSheetError }: Holdings,
  exact: Stack | undefined,
): string | undefined {
  if (content === 'normal' || (oneSheetError ?? Infinity) < LEAST_ERROR_TOLD) return undefined;
  const size = oneSheetError === undefined ? '' : `, by up to ${oneSheetError} of 255 levels over mid-grey`;
  const cure = exact
    ? ` Set alpha to ${exact === TWO_SHEETS ? 'twoSheets' : 'premultiplied'} to be exact.`
    : '';
  return `One straight sheet shows added light exactly over black, and too dark over anything else${size}.${cure}`;
}

function describeLight({ light, pixelArt }: Holdings, drawing: Drawing): string | undefined {
  if (light === drawing.light || pixelArt) return undefined;
  return light === 'linear'
    ? 'The effect blends in linear light and this target in sRGB, so it is exact over black and only near over anything else.'
    : 'The effect blends in sRGB and this target in linear light, where soft edges and faint light look brighter. ' +
        'Set the effect\'s "light" to "linear" to see in the preview what the engine will show.';
}

/** An engine that blends in sRGB clips at white itself, so there nothing is lost. */
function describeClipping({ clippedLight }: Holdings, { light }: Drawing): string | undefined {
  if (clippedLight === undefined || light === 'srgb') return undefined;
  return `Light of up to ${clippedLight} times white is clipped to white, so the engine's bloom gets less of it.`;
}
