/** Straight lines between this many pieces follow a cubic ease to within 0.00002. */
export const PIECES = 256;
/** The length of a row of colours. */
export const GRADIENT_WORDS = PIECES * 2 * 4;
