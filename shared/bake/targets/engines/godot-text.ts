import { tidy } from '../../../atlas/formats/format';

/** A `[tag key="value"]` line of a Godot text file, and the properties below it. Values are as Godot spells them. */
export interface Section {
  readonly tag: string;
  readonly attributes?: Readonly<Record<string, string | number>>;
  readonly properties?: Readonly<Record<string, string | number | boolean | undefined>>;
}

/** Such as `Vector2(1, 2)` or `SubResource("id")`. */
export const construct = (type: string, ...values: readonly (string | number)[]): string =>
  `${type}(${values.map((value) => JSON.stringify(typeof value === 'number' ? tidy(value) : value)).join(', ')})`;

export function printSections(sections: readonly Section[]): string {
  const blocks = sections.map(({ tag, attributes = {}, properties = {} }) => {
    const head = Object.entries(attributes).map(([key, value]) => ` ${key}=${JSON.stringify(value)}`);
    const body = Object.entries(properties).filter(([, value]) => value !== undefined);
    return `[${tag}${head.join('')}]\n${body.map(([key, value]) => `${key} = ${value}\n`).join('')}`;
  });
  return blocks.join('\n');
}

/** Reads what `printSections` writes, less its bare numbers among the attributes. */
export function readSections(text: string): Section[] {
  return text.split(/^(?=\[\w)/m).map((block) => {
    const [head = '', ...lines] = block.split('\n');
    const attributes = [...head.matchAll(/(\w+)="([^"]*)"/g)].map(([, key, value]) => [key, value]);
    const properties = lines
      .join('\n')
      .split(/^(?=[\w/]+ = )/m)
      .map((property) => /^([\w/]+) = (.*)$/s.exec(property.trim())?.slice(1) ?? []);
    return {
      tag: /\w+/.exec(head)?.[0] ?? '',
      attributes: Object.fromEntries(attributes),
      properties: Object.fromEntries(properties),
    };
  });
}

/** The values of the first constructor in a property, as text. */
export const valuesOf = (property: unknown): string[] =>
  /\((.*?)\)/
    .exec(String(property))?.[1]
    ?.split(',')
    .map((value) => value.replaceAll('"', '').trim()) ?? [];
