import type { Element } from '@xmldom/xmldom';
import { z } from 'zod';
import { flag, label, numeric, readFields, unquoted } from '../../foreign/fields';
import { isRecord } from '../../lookup';
import { figure, quote } from '../../messages';
import type { ForeignFile } from '../foreign-file';

/** The engine that a form of the file is made for. They differ in their y axis, and in a few rules. */
export type Engine = 'cocos2d' | 'Solar2D' | 'Starling';

type Entry = readonly [name: string, value: unknown];

/** Keeps sums and products of a file's numbers well inside an f32. */
const LARGEST = 1e9;
const OUT_OF_RANGE = `must be within ±${figure(LARGEST)}`;
const bounded = numeric.pipe(z.number().min(-LARGEST, OUT_OF_RANGE).max(LARGEST, OUT_OF_RANGE));

/** Other spellings of a plist's keys. Case never counts: real files have both `LifeSpan` and `Lifespan`. */
const SPELLINGS = new Map([
  ['texturename', 'texturefilename'],
  ['texturedata', 'textureimagedata'],
  ['radialaccelerationvariance', 'radialaccelvariance'],
  ['tangentialaccelerationvariance', 'tangentialaccelvariance'],
]);

/** A plist's `startColorRed` and a pex's `startColor red` are one key. */
function keyOf(name: string): string {
  const key = name.toLowerCase().replace(' ', '');
  return SPELLINGS.get(key) ?? key;
}

/** A file's values under one flat set of keys, whichever form it has. A missing one is zero, as in the engines. */
export class Fields {
  private readonly entries: ReadonlyMap<string, Entry>;
  private readonly asked = new Set<string>();

  constructor(
    readonly engine: Engine,
    entries: readonly Entry[],
  ) {
    const given = entries.filter(([, value]) => value !== '' && value !== null);
    this.entries = new Map(given.map((entry) => [keyOf(entry[0]), entry]));
  }

  has(name: string): boolean {
    return this.entries.has(keyOf(name));
  }

  read<T>(name: string, schema: z.ZodType<T>): T | undefined {
    this.asked.add(keyOf(name));
    const entry = this.entries.get(keyOf(name));
    return entry && readFields(schema, entry[1], quote(entry[0]));
  }

  number(name: string, otherwise = 0): number {
    return this.read(name, bounded) ?? otherwise;
  }

  flag(name: string): boolean {
    return this.read(name, numeric.transform(Boolean).or(flag)) ?? false;
  }

  text(name: string): string {
    return this.read(name, label) ?? '';
  }

  /** The names that nothing has asked for, as the file spells them. */
  get unread(): string[] {
    return [...this.entries].filter(([key]) => !this.asked.has(key)).map(([, [name]]) => name);
  }
}

const pexEntries = (root: Element): Entry[] =>
  [...root.children].flatMap(({ tagName, attributes, textContent }): Entry[] =>
    attributes.length === 0
      ? [[tagName, textContent?.trim()]]
      : [...attributes].map(({ name, value }) => [name === 'value' ? tagName : `${tagName} ${name}`, value]),
  );

/** Goes by an element's text, as cocos2d-x does: a strict reader would refuse `<integer>0.5</integer>`. */
function plistEntries(root: Element): Entry[] {
  const elements = [...(root.children[0]?.children ?? [])];
  return elements.flatMap(({ tagName, textContent }, index): Entry[] => {
    const next = elements[index + 1];
    if (tagName !== 'key' || !next || next.tagName === 'key') return [];
    const isFlag = ['true', 'false'].includes(next.tagName);
    return [[textContent?.trim() ?? '', isFlag ? next.tagName === 'true' : next.textContent?.trim()]];
  });
}

/** Empty for a file of another kind. */
export function fieldsOf({ xml, json }: ForeignFile): Fields {
  if (xml?.tagName.toLowerCase() === 'particleemitterconfig') return new Fields('Starling', pexEntries(xml));
  if (xml?.tagName === 'plist') return new Fields('cocos2d', plistEntries(xml));
  if (!isRecord(json)) return new Fields('cocos2d', []);
  // The designer writes this flag when it has turned the numbers over for an engine whose y points down.
  return new Fields(unquoted(json.yCoordFlipped) === -1 ? 'Solar2D' : 'cocos2d', Object.entries(json));
}
