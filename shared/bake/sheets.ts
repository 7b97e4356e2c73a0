import type { AlphaChoice } from './bake-settings';

/** What a clip's pictures hold: things that cover the background, light that adds to it, or both. */
export type Content = 'normal' | 'additive' | 'mixed';

/** What colours are blended as. */
export type Light = 'srgb' | 'linear';

/** How an engine draws a sheet. `normal` and `add` take straight alpha. */
export type SheetBlend = 'normal' | 'add' | 'premultiplied';

/** What a target's engine can do. */
export interface Drawing {
  readonly blends: readonly SheetBlend[];
  readonly light: Light;
  /** It has room for one sheet a clip, whatever was asked for. */
  readonly oneSheet?: boolean;
}

/** A way to turn a clip's pictures into 8-bit pixels. Equal kinds give equal bytes. */
export type SheetKind = 'straight';

export interface SheetChoice {
  /** In drawing order. */
  readonly sheets: readonly { readonly kind: SheetKind; readonly blend: SheetBlend }[];
  /** Where these sheets fall short of the effect, in words. */
  readonly notes: readonly string[];
}

export function chooseSheets(
  { content }: { readonly content: Content; readonly light: Light },
  drawing: Drawing,
  wanted: AlphaChoice = 'auto',
): SheetChoice {
  const adds = wanted === 'auto' && content === 'additive' && drawing.blends.includes('add');
  return { sheets: [{ kind: 'straight', blend: adds ? 'add' : 'normal' }], notes: [] };
}
