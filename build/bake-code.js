import { fingerprint } from './fingerprint.js';

/**
 * For Vite's `define`. An export keeps its bakes under keys that include this, so that no build trusts what
 * another one made, even at the same version number.
 */
export const BAKE_CODE = { BAKE_CODE: JSON.stringify(fingerprint(['shaders', 'shared'])) };
