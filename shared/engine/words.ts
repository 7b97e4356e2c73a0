import type { Field } from '../compiler/layout';
import { scalarOf } from '../ir/types';

/** One run of 32-bit words, seen as floats and as whole numbers. */
export class Words {
  readonly floats: Float32Array<ArrayBuffer>;
  readonly integers: Uint32Array<ArrayBuffer>;

  constructor(lengthOrBuffer: number | ArrayBuffer) {
    const buffer = typeof lengthOrBuffer === 'number' ? new ArrayBuffer(lengthOrBuffer * 4) : lengthOrBuffer;
    this.floats = new Float32Array(buffer);
    this.integers = new Uint32Array(buffer);
  }

  writeStruct(
    word: number,
    { fields }: { readonly fields: readonly Pick<Field, 'key' | 'type' | 'word'>[] },
    values: Readonly<Partial<Record<string, number | readonly number[]>>>,
  ): void {
    for (const field of fields) {
      const value = values[field.key] ?? 0;
      const view = scalarOf(field.type) === 'f32' ? this.floats : this.integers;
      if (typeof value === 'number') view[word + field.word] = value;
      else view.set(value, word + field.word);
    }
  }
}

/** A copy of the records, `strideWords` long each, at these indexes. */
export function pickRecords({ integers }: Words, indexes: readonly number[], strideWords: number): Words {
  const picked = new Words(indexes.length * strideWords);
  indexes.forEach((index, place) => {
    for (let word = 0; word < strideWords; word++) {
      picked.integers[place * strideWords + word] = integers[index * strideWords + word] ?? 0;
    }
  });
  return picked;
}
