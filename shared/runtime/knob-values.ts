import type { Literal } from '../document/values';
import type { Gradient } from '../ramps/gradient';

export type { Rgba, Vec2 } from '../document/values';
export type { Gradient };

/** "#rrggbb", "#rrggbbaa", or red, green, blue and alpha from 0 to 1, and above 1 for glow. */
export type Color = string | readonly [r: number, g: number, b: number, a: number];

export type KnobValue = Literal | Gradient;

/** The knobs of an effect that comes without declarations. */
export type AnyKnobs = Record<string, KnobValue>;
