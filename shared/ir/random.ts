import { hashText } from './hash-text';
import { type Expr, stepInput, symbol, tweakableLiteral } from './expr';
import { add, defineFunction, mul, shiftRight, toF32, xor } from './ops';

/** A bijection on 32 bits in which each input bit flips about half of the output bits. */
export const hash = defineFunction('hash', { key: 'u32' }, ({ key }) => {
  const fold = (bits: Expr, shift: number): Expr => xor(bits, shiftRight(bits, shift));
  return fold(mul(fold(mul(fold(key, 16), 0x7feb352d), 15), 0x846ca68b), 16);
});

/** Uniform in [0, 1). It keeps 24 bits, which an f32 holds exactly, so all back ends agree. */
export const random = defineFunction('random', { particle: 'u32', salt: 'u32' }, ({ particle, salt }) =>
  mul(toF32(shiftRight(hash(xor(particle, salt)), 8)), 2 ** -24),
);

/** A number of its own for whatever `names` identify, different for each seed. */
export function saltFor(...names: readonly (string | number)[]): Expr {
  return hash(add(hash(stepInput('seed')), tweakableLiteral('u32', hashText(JSON.stringify(names)))));
}

/** A draw that is fixed for a particle's whole life. */
export function particleRandom(salt: Expr): Expr {
  return random(hash(symbol('number')), salt);
}
