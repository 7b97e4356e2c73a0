let floatOfHalf: Float32Array | undefined;

/** Light that overflows is stored as infinity or, by some GPUs, as NaN. Both read as numbers from 65,536 up. */
function floatOf(bits: number): number {
  const [exponent, fraction] = [(bits >> 10) & 31, bits & 1023];
  const isNotANumber = exponent === 31 && fraction > 0;
  const sign = bits >> 15 && !isNotANumber ? -1 : 1;
  return sign * (exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24);
}

/** Indexed by a 16-bit float's bits. A table, since converting pixel by pixel is many times slower. */
export function halfToFloatTable(): Float32Array {
  return (floatOfHalf ??= Float32Array.from({ length: 2 ** 16 }, (_, bits) => floatOf(bits)));
}
