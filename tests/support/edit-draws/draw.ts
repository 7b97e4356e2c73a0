import { freeName } from '#shared/document/names';

/** Names that trouble a writer of JSON, or a lookup in a plain object. */
const NAMES = ['a', 'a "quoted" \\ name', '// no comment', 'constructor', '7', 'v1.2', 'étincelle ✨'];

/** There is nothing to choose from, so an artist could not give this command. */
export class NothingToPick extends Error {}

/** Makes choices by a list of numbers that fast-check supplies, and can shrink. */
export class Draw {
  #turn = 0;

  constructor(private readonly numbers: readonly number[]) {}

  below(count: number): number {
    if (count === 0) throw new NothingToPick();
    return this.numbers[this.#turn++ % this.numbers.length]! % count;
  }

  one<T>(choices: readonly T[] = []): T {
    return choices[this.below(choices.length)]!;
  }

  /** One of them at least, in their order. */
  some<T>(choices: readonly T[]): T[] {
    const sure = this.below(choices.length);
    return choices.filter((_, index) => index === sure || this.below(3) === 0);
  }

  key(record: object = {}): string {
    return this.one(Object.keys(record));
  }

  flag(): boolean {
    return this.one([true, false]);
  }

  text(): string {
    return this.one(['', 'two\nlines */', ...NAMES]);
  }

  /** One that is not taken, as the window's fields demand. */
  name(taken: readonly string[] | object = []): string {
    return freeName(this.one(NAMES), Array.isArray(taken) ? taken : Object.keys(taken));
  }

  number(): number {
    return this.one([0, 1, 3, -0.4, 0.1 + 0.2, 1e-7, 250]);
  }

  point(): [number, number] {
    return [this.number(), this.number()];
  }
}

/** By the name of an edit, what gives arguments that suit the document as it then is. */
export type Draws<Subject> = Record<string, (subject: Subject, draw: Draw) => unknown[]>;
