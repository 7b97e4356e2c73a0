export const BANNER = '// Written by Sparkloom, and written over by the next export.';

/** JavaScript of our own making, which is printed as it is. */
export class Code {
  constructor(readonly text: string) {}
}

/** Safe in a module, in a comment and in an inline script. */
export const printText = (text: string): string =>
  JSON.stringify(text).replace(
    /<(?=[/!])|(?<=\*)\/|[\u2028\u2029]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** Written plainly, `__proto__` would set the prototype. */
const printKey = (key: string): string =>
  key === '__proto__' ? '["__proto__"]' : /^[a-z]\w*$/i.test(key) ? key : printText(key);

/** Plain data as an expression. Members that are undefined are left out. */
export function printValue(value: unknown): string {
  if (value instanceof Code) return value.text;
  if (typeof value === 'string') return printText(value);
  if (typeof value !== 'object' || value === null) return Object.is(value, -0) ? '-0' : String(value);
  if (Array.isArray(value)) return `[${value.map(printValue).join()}]`;
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return `{${members.map(([key, member]) => `${printKey(key)}:${printValue(member)}`).join()}}`;
}

/** Names values, so that a module holds each only once however many effects use it. */
export class Constants {
  private readonly names = new Map<string, string>();

  share(value: unknown): Code {
    const text = printValue(value);
    const name = this.names.get(text) ?? `$${this.names.size}`;
    this.names.set(text, name);
    return new Code(name);
  }

  get declarations(): string[] {
    return [...this.names].map(([text, name]) => `const ${name}=${text};`);
  }

  /** A module of a pack, with these constants ahead of its exports. They may use `sparkloom/pack` as `runtime`. */
  printModule(exports: Readonly<Record<string, unknown>>): string {
    return [
      BANNER,
      // As a namespace, so that a runtime of another format gets as far as saying so.
      "import * as runtime from 'sparkloom/pack';",
      ...this.declarations,
      ...Object.entries(exports).map(([name, value]) => `export const ${name} = ${printValue(value)};`),
      '',
    ].join('\n');
  }
}
