import { z } from 'zod';
import { flag, label, numeric, readFields } from '../../foreign/fields';
import { LIMITS } from '../../document/limits';
import { type Literal, literalComponents, literalFrom, literalType, MAX_F32 } from '../../document/values';
import { InputError } from '../../input-error';
import { isRecord } from '../../lookup';
import { figure, quote } from '../../messages';

const FORMAT = 'pylinka/v1';
const VERSION = 1;

/** Null counts as left out. */
const optional = <T>(schema: z.ZodType<T>): z.ZodType<T | undefined> =>
  schema.nullish().transform((value) => value ?? undefined);
const orElse = <T>(schema: z.ZodType<T>, fallback: NoInfer<T>): z.ZodType<T> =>
  schema.nullish().transform((value) => value ?? fallback);
const listOf = <T>(item: z.ZodType<T>, most: number = LIMITS.listValues): z.ZodType<T[]> =>
  orElse(z.array(item, 'must be a list').max(most, `must hold at most ${figure(most)}`), []);
const mapOf = <T>(item: z.ZodType<T>): z.ZodType<Record<string, T | undefined>> =>
  orElse(z.record(z.string(), optional(item)), {});

const number = numeric.refine((value) => Math.abs(value) <= MAX_F32, 'must fit a 32-bit float');
const pair = z.tuple([number, number], 'must be two numbers');
const id = label.refine((text) => text !== '', 'must not be empty');
const text = optional(label);
const hexColor = z
  .string()
  .refine((hex) => literalType(hex) === 'color', 'must be a colour such as "#ff8800ff"')
  .transform((hex) => literalFrom('color', literalComponents(hex)));

const literal = z
  .discriminatedUnion(
    't',
    [
      z.object({ t: z.literal('f32'), v: number }),
      z.object({ t: z.literal('vec2'), v: pair }),
      z.object({
        t: z.literal('vec4'),
        v: z.tuple([number, number, number, number], 'must be four numbers'),
      }),
      z.object({ t: z.literal('color'), v: hexColor }),
      z.object({ t: z.literal('bool'), v: flag }),
    ],
    'must be a value of the type f32, vec2, vec4, color or bool',
  )
  .transform(({ v }): Literal => v);

/** Fields that say nothing of how the effect plays or looks. */
const bookkeeping = z.unknown().optional();

const node = z.object({
  id,
  kind: label,
  values: mapOf(literal),
  structural: mapOf(label),
  knobBindings: mapOf(label),
});
const port = z.object({ nodeId: label, portId: label });
const edge = z.object({ id: bookkeeping, from: port, to: port });

const emitter = z.object({
  mode: orElse(z.enum(['flow', 'burst', 'once'], 'must be "flow", "burst" or "once"'), 'flow'),
  rate: orElse(number, 0),
  rateOverDistance: orElse(number, 0),
  burst: optional(z.object({ count: number, interval: orElse(number, 0) })),
  prewarm: optional(z.object({ seconds: number })),
});

const system = z.object({
  id,
  name: text,
  enabled: orElse(flag, true),
  capacity: optional(number),
  blendMode: orElse(label, 'normal'),
  space: orElse(label, 'world'),
  emitter,
  graph: z.object({ nodes: listOf(node, LIMITS.nodesPerSystem), edges: listOf(edge) }),
});

const param = z.object({
  id,
  name: text,
  type: z.enum(['f32', 'vec2', 'color'], 'must be "f32", "vec2" or "color"'),
  default: literal,
  scale: text,
  min: optional(number),
  max: optional(number),
  unit: text,
  group: text,
});

const texture = z.object({
  id,
  name: text,
  src: orElse(label, ''),
  width: optional(number),
  height: optional(number),
  cols: orElse(number, 1),
  rows: orElse(number, 1),
  pad: orElse(number, 0),
  fps: optional(number),
  play: orElse(z.enum(['loop', 'once'], 'must be "loop" or "once"'), 'loop'),
  pick: orElse(
    z.enum(['per-particle', 'per-spawn'], 'must be "per-particle" or "per-spawn"'),
    'per-particle',
  ),
  frames: bookkeeping,
});

const mask = z.object({ src: label, width: number, offset: optional(pair) });

const path = z.object({
  points: listOf(pair),
  duration: number,
  mode: orElse(z.enum(['loop', 'pingpong', 'once'], 'must be "loop", "pingpong" or "once"'), 'loop'),
  closed: orElse(flag, false),
});

const corner = z.object({ x: number, y: number });
const annotation = corner.extend({
  id: bookkeeping,
  systemId: text,
  w: orElse(number, 0),
  h: orElse(number, 0),
  color: text,
  title: text,
  text,
});

const project = z.object({
  format: z.literal(FORMAT),
  version: bookkeeping,
  catalogVersion: orElse(number, VERSION),
  id: bookkeeping,
  createdAt: bookkeeping,
  updatedAt: bookkeeping,
  name: text,
  params: listOf(param),
  assets: listOf(z.looseObject({ id: text, name: text }), LIMITS.frames),
  systems: z.array(system, 'must be a list').max(LIMITS.systems, `must hold at most ${LIMITS.systems}`),
  textures: listOf(texture, LIMITS.frames),
  systemTextures: mapOf(label),
  activeTextureId: text,
  subEmitters: mapOf(label),
  systemMasks: mapOf(mask),
  systemPaths: mapOf(path),
  disabledNodes: listOf(label),
  editor: optional(
    z.object({ viewport: bookkeeping, activeSystemId: bookkeeping, nodePositions: mapOf(corner) }),
  ),
  annotations: optional(z.object({ frames: listOf(annotation), notes: listOf(annotation) })),
});

export type Project = z.output<typeof project>;
export type SourceSystem = z.output<typeof system>;
export type SourceNode = z.output<typeof node>;
export type SourceTexture = z.output<typeof texture>;
export type SourcePath = z.output<typeof path>;
export type Annotation = z.output<typeof annotation>;

export function readProject(json: unknown): Project {
  const { format, version } = readFields(
    z.object({ format: label, version: optional(number) }),
    json,
    'the file',
  );
  if (format !== FORMAT || (version ?? VERSION) > VERSION) {
    const found = format === FORMAT ? `version ${version}` : `the format ${quote(format)}`;
    throw new InputError(
      `it is from a newer Pylinka: it has ${found}, and only version ${VERSION} can be imported`,
    );
  }
  const read = readFields(project, json, 'the file');
  refuseTwins(read.systems, 'systems');
  for (const each of read.systems) refuseTwins(each.graph.nodes, `nodes of the system ${quote(each.id)}`);
  return read;
}

function refuseTwins(items: readonly { id: string }[], what: string): void {
  const seen = new Set<string>();
  for (const item of items) {
    if (seen.has(item.id)) throw new InputError(`two ${what} have the id ${quote(item.id)}`);
    seen.add(item.id);
  }
}

/** The paths of the fields that reading left behind. */
export function unknownFields(given: unknown, read: unknown, path = ''): string[] {
  const isBranch = (Array.isArray(given) && Array.isArray(read)) || (isRecord(given) && isRecord(read));
  if (!isBranch || given === read) return [];
  const kept = read as Record<string, unknown>;
  return Object.entries(given as object).flatMap(([key, value]) => {
    if (Object.hasOwn(kept, key)) return unknownFields(value, kept[key], `${path}${key}.`);
    return value === null ? [] : [path + key];
  });
}
