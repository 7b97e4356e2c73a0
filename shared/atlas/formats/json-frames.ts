import { z } from 'zod';
import type { Vec2 } from '../../document/values';
import { flag, label, numeric, readFields } from '../../foreign/fields';
import type { Region } from '../atlas';
import { isTrimmed, tidy } from './format';
import { frameCalled } from './reading';

const point = z.object({ x: numeric, y: numeric }).transform(({ x, y }): Vec2 => [x, y]);
export const jsonSize = z.object({ w: numeric, h: numeric }).transform(({ w, h }): Vec2 => [w, h]);

const frameSchema = z.object({
  frame: z.object({ x: numeric, y: numeric, w: numeric, h: numeric }),
  rotated: flag.nullish(),
  spriteSourceSize: point.nullish(),
  sourceSize: jsonSize.nullish(),
  anchor: point.nullish(),
  pivot: point.nullish(),
});

export type NamedEntry = readonly [name: string, entry: unknown];

export const namedEntries = (list: readonly unknown[]): NamedEntry[] =>
  list.map((entry, index) => [
    readFields(z.object({ filename: label }), entry, `frame number ${index + 1}`).filename,
    entry,
  ]);

/** A frame as TexturePacker, Phaser and Aseprite all list it. */
export function readJsonFrame([name, entry]: NamedEntry, page: number): Region {
  const { frame, ...rest } = readFields(frameSchema, entry, frameCalled(name));
  const pivot = rest.anchor ?? rest.pivot;
  return {
    name,
    page,
    at: [frame.x, frame.y],
    size: [frame.w, frame.h],
    turn: rest.rotated ? 'clockwise' : 'none',
    offset: rest.spriteSourceSize ?? [0, 0],
    sourceSize: rest.sourceSize ?? [frame.w, frame.h],
    ...(pivot && { pivot }),
  };
}

export function jsonFrame(region: Region): object {
  const { at, size, offset, sourceSize } = region;
  const [w, h] = size;
  const pivot = region.pivot && { x: tidy(region.pivot[0]), y: tidy(region.pivot[1]) };
  return {
    frame: { x: at[0], y: at[1], w, h },
    rotated: region.turn !== 'none',
    trimmed: isTrimmed(region),
    spriteSourceSize: { x: offset[0], y: offset[1], w, h },
    sourceSize: { w: sourceSize[0], h: sourceSize[1] },
    // PixiJS reads only the first, and most other engines only the second.
    anchor: pivot,
    pivot,
  };
}

export const jsonFrameList = (regions: readonly Region[]): object[] =>
  regions.map((region) => ({ filename: region.name, ...jsonFrame(region) }));

/** What lies deeper than `levels` stays on one line. A Map keeps its order, which an object with keys of digits does not. */
export function printJson(value: unknown, levels: number, indent = ''): string {
  if (levels === 0 || typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const members: [string, unknown][] = value instanceof Map ? [...value] : Object.entries(value);
  const lines = members
    .filter(([, member]) => member !== undefined)
    .map(
      ([key, member]) => (isList ? '' : `${JSON.stringify(key)}: `) + printJson(member, levels - 1, inner),
    );
  const body = lines.length > 0 ? `\n${inner}${lines.join(`,\n${inner}`)}\n${indent}` : '';
  return (isList ? `[${body}]` : `{${body}}`) + (indent === '' ? '\n' : '');
}

/** JavaScript would take this key for the object's prototype. */
export const PROTOTYPE_KEY = /^__(?=proto__$)/g;
