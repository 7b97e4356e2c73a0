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
}
