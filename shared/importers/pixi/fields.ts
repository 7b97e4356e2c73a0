import { unquoted } from '../../foreign/fields';
import type { Vec2 } from '../../document/values';
import { InputError } from '../../input-error';
import { isRecord, own } from '../../lookup';
import { quote } from '../../messages';

/** Any two such numbers multiply within a 32-bit float. */
const LARGEST = 1e18;

export type Range = readonly [min: number, max: number];

/** One object of a config. It remembers what was read, so that all the rest can be listed. */
export class Fields {
  private readonly record: Readonly<Record<string, unknown>>;
  private readonly unread: Set<string>;
  private readonly children: Fields[] = [];

  constructor(
    value: unknown,
    readonly path = '',
  ) {
    if (!isRecord(value)) throw new InputError(`${path}: expected an object, but found ${quote(value)}`);
    this.record = value;
    this.unread = new Set(Object.keys(value));
  }

  pathOf(name: string): string {
    return this.path ? `${this.path}.${name}` : name;
  }

  mistake(name: string, expected: string): InputError {
    const found = own(this.record, name);
    const instead = found === undefined ? 'it is missing' : `found ${quote(found)}`;
    return new InputError(`${this.pathOf(name)}: expected ${expected}, but ${instead}`);
  }

  /** Editors write a field that was left blank as null or as empty text. */
  has(name: string): boolean {
    return (own(this.record, name) ?? '') !== '';
  }

  take(name: string): unknown {
    this.unread.delete(name);
    return this.has(name) ? this.record[name] : undefined;
  }

  /** Counts these as read, or all if none is named. */
  pass(...names: string[]): void {
    if (names.length === 0) this.unread.clear();
    for (const name of names) this.unread.delete(name);
  }

  /** Without a fallback it is required. */
  number(name: string, fallback?: number): number {
    const value = unquoted(this.take(name) ?? fallback);
    if (typeof value !== 'number') throw this.mistake(name, 'a number');
    if (!(Math.abs(value) <= LARGEST))
      throw this.mistake(name, `a number within ±${LARGEST.toExponential()}`);
    return value;
  }

  /** Pixi draws between the two ends, whichever is the larger. */
  range(minName: string, maxName: string, fallback?: number): Range {
    return rangeOf(this.number(minName, fallback), this.number(maxName, fallback));
  }

  point(): Vec2 {
    return [this.number('x', 0), this.number('y', 0)];
  }

  flag(name: string, fallback = false): boolean {
    const value = this.take(name) ?? fallback;
    return value !== 'false' && Boolean(value);
  }

  text(name: string, fallback?: string): string {
    const value = this.take(name) ?? fallback;
    if (typeof value !== 'string') throw this.mistake(name, 'text');
    return value;
  }

  /** Red, green and blue from 0 to 255. Eight digits start with an alpha, which Pixi does not use. */
  color(name: string): number[] {
    const value = this.take(name);
    const text = typeof value === 'number' ? value.toString(16).padStart(6, '0') : value;
    const digits = typeof text === 'string' ? text.trim().replace(/^(#|0x)/i, '') : '';
    if (!/^([\da-f]{3}|[\da-f]{6}|[\da-f]{8})$/i.test(digits)) {
      throw this.mistake(name, 'a colour such as "ff8800"');
    }
    const rgb = digits.length === 3 ? digits.replace(/./g, '$&$&') : digits.slice(-6);
    return [0, 2, 4].map((at) => parseInt(rgb.slice(at, at + 2), 16));
  }

  list(name: string): unknown[] {
    const value = this.take(name) ?? [];
    if (!Array.isArray(value)) throw this.mistake(name, 'a list');
    return value;
  }

  /** One that is missing reads as empty. */
  object(name: string): Fields {
    return this.child(this.take(name) ?? {}, name);
  }

  objects(name: string): Fields[] {
    return this.list(name).map((each, index) => this.child(each, `${name}[${index}]`));
  }

  child(value: unknown, name: string): Fields {
    const child = new Fields(value, this.pathOf(name));
    this.children.push(child);
    return child;
  }

  unreadPaths(): string[] {
    const here = [...this.unread].filter((name) => this.has(name)).map((name) => this.pathOf(name));
    return [...here, ...this.children.flatMap((child) => child.unreadPaths())];
  }
}

export const rangeOf = (a: number, b: number): Range => [Math.min(a, b), Math.max(a, b)];
