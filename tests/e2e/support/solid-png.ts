import { encode } from 'fast-png';
import { imageOf } from '../../support/images';

/** The file of a square of one colour, which is given as four bytes. */
export const solidPng = (sidePx, rgba) => encode(imageOf(sidePx, sidePx, () => rgba));
