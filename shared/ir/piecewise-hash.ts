const START = 0x811c9dc5 | 0;
const PRIME = 0x01000193;
const DIGIT_ZERO = 0x30;

/** What `hashText` gives for a text that comes in pieces, and is never put together. */
export class PiecewiseHash {
  /** In an array, where V8 does not box it. */
  private readonly bits = Int32Array.of(START);
  private readonly digits = new Uint8Array(10);

  text(text: string): this {
    let bits = this.bits[0] as number;
    for (let index = 0; index < text.length; index++) bits = Math.imul(bits ^ text.charCodeAt(index), PRIME);
    this.bits[0] = bits;
    return this;
  }

  /** In decimal, as a u32. */
  whole(value: number): this {
    const { digits } = this;
    let count = 0;
    for (let rest = value >>> 0; count === 0 || rest > 0; rest = (rest / 10) >>> 0)
      digits[count++] = rest % 10;
    let bits = this.bits[0] as number;
    while (count > 0) bits = Math.imul(bits ^ (DIGIT_ZERO + (digits[--count] as number)), PRIME);
    this.bits[0] = bits;
    return this;
  }

  /** The hash as an i32. The next piece starts another text. */
  finish(): number {
    const bits = this.bits[0] as number;
    this.bits[0] = START;
    return bits;
  }
}
