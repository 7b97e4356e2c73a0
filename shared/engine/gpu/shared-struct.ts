import { widthOf } from '../../ir/types';
import { present } from '../../lookup';
import type { Words } from '../words';

type FieldType = 'f32' | 'u32' | 'vec2' | 'vec4';

/** A struct that the host and the shaders share, described once. */
export class SharedStruct<Name extends string> {
  readonly wgsl: string;
  readonly fields: readonly { key: string; type: FieldType; word: number }[];
  /** As a uniform. */
  readonly words: number;

  constructor(name: string, types: Record<Name, FieldType>) {
    // With the widest first, none needs padding.
    const sorted = Object.entries<FieldType>(types).sort(([, a], [, b]) => widthOf(b) - widthOf(a));
    let words = 0;
    this.fields = sorted.map(([key, type]) => ({
      key,
      type,
      word: (words += widthOf(type)) - widthOf(type),
    }));
    this.wgsl = `struct ${name}{${sorted.map(([key, type]) => `${key}:${type}${widthOf(type) > 1 ? 'f' : ''}`).join()}}`;
    this.words = Math.ceil(words / 4) * 4;
  }

  /** Fields left out are zero. */
  write(into: Words, word: number, values: Partial<Record<Name, number | readonly number[]>>): void {
    into.writeStruct(word, this, values);
  }

  readInteger(from: Words, name: Name): number {
    const field = this.fields.find(({ key }) => key === name);
    return present(field && from.integers[field.word]);
  }
}
