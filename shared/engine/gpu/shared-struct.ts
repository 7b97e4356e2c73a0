import { layOutStruct, type StructLayout } from '../../compiler/layout';
import { printStruct } from '../../compiler/wgsl-structs';
import type { IrType } from '../../ir/types';
import { present } from '../../lookup';
import type { Words } from '../words';

/** A struct that the host and the shaders share, described once. */
export class SharedStruct<Name extends string> {
  readonly wgsl: string;
  /** As a uniform, and as an element of an array. */
  readonly words: number;
  readonly strideWords: number;
  private readonly layout: StructLayout;

  constructor(name: string, types: Record<Name, IrType>) {
    this.layout = layOutStruct(
      Object.entries<IrType>(types).map(([key, type]) => ({ key, name: key, type })),
    );
    this.wgsl = printStruct(name, this.layout);
    this.strideWords = this.layout.strideWords;
    this.words = Math.ceil(this.layout.strideWords / 4) * 4;
  }

  /** Fields left out are zero. */
  write(into: Words, word: number, values: Partial<Record<Name, number | readonly number[]>>): void {
    into.writeStruct(word, this.layout, values);
  }

  readInteger(from: Words, name: Name): number {
    const field = this.layout.fields.find(({ key }) => key === name);
    return present(field && from.integers[field.word], name);
  }
}
