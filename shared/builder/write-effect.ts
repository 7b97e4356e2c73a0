import { nameProblem } from '../document/names';
import {
  type Effect,
  effectSchema,
  type Emitter,
  FORMAT_VERSION,
  type Sprite,
  type System,
  systemSchema,
  type Texture,
} from '../document/schema';
import {
  DEFAULT_CAPACITY,
  EMITTER_SETTINGS,
  type GLOW_SETTINGS,
  type SPRITE_SETTINGS,
} from '../document/settings';
import { textureAt } from '../document/texture-file';
import { InputError } from '../input-error';
import { quote, suggest } from '../messages';
import type { Catalog } from '../nodes/catalog';
import type { InputSpecs, None } from '../nodes/definition';
import type { AnyKnobs } from '../runtime/knob-values';
import { GraphWriter } from './graph-writer';
import { type KnobHandles, type KnobValues, spelled } from './knobs';
import { type Input, type Node, type NodeSpec, type Setting, specOf } from './node';
import { listsFor, type Particles } from './particles';

/** The fields that a file has, with typed values and knobs for those that `Specs` describes. */
type WithSettings<Fields, Specs extends InputSpecs> = Readonly<Omit<Fields, keyof Specs>> & {
  readonly [Name in keyof Specs]?: Setting<Specs[Name]['types'][number]>;
};

export interface SystemSpec<
  PathName extends string = string,
  TextureName extends string = string,
  SystemId extends string = string,
> extends Readonly<Pick<System, 'capacity' | 'capped' | 'blend' | 'onTop'>> {
  readonly id: SystemId;
  readonly emitter?: WithSettings<Omit<Emitter, 'path'>, typeof EMITTER_SETTINGS> & {
    readonly path?: 'none' | 'spline' | PathName;
  };
  readonly sprite?: WithSettings<Omit<Sprite, 'texture'>, typeof SPRITE_SETTINGS> & {
    readonly texture?: TextureName;
  };
  /** In seconds. It is short for an `output.initLife` node. */
  readonly life?: Input<'f32'>;
  readonly particles?: Particles;
  /** Those that act. What feeds them comes along. In a record, each has its key as its id. */
  readonly nodes?: readonly Node[] | Readonly<Record<string, Node>>;
}

export interface EffectSpec<
  Handles extends KnobHandles = KnobHandles,
  PathName extends string = string,
  TextureName extends string = string,
  SystemId extends string = string,
> extends Readonly<Pick<Effect, 'name' | 'stepRate' | 'light'>> {
  readonly glow?: WithSettings<None, typeof GLOW_SETTINGS>;
  readonly knobs?: Handles;
  readonly presets?: Readonly<Record<string, Partial<KnobValues<NoInfer<Handles>>>>>;
  /** A path alone stands for the whole image or atlas there. */
  readonly textures?: Readonly<Record<TextureName, string | Texture>>;
  readonly systems: readonly SystemSpec<PathName, NoInfer<TextureName>, SystemId>[];
}

/** An ordinary effect, as a file has it. */
export interface BuiltEffect<
  Knobs extends object = AnyKnobs,
  SystemId extends string = string,
> extends Effect {
  /** Never present: these carry the types. */
  readonly knobTypes?: Knobs;
  readonly systemIds?: SystemId;
}

/** The id that each node was written under, by system. */
export type Placements = ReadonlyMap<string, ReadonlyMap<NodeSpec, string>>;

const placements = new WeakMap<Effect, Placements>();

export const placementsOf = (effect: Effect | string): Placements =>
  (typeof effect === 'object' && placements.get(effect)) || new Map();

/** How many are born together, if the emitter says so in a number. */
function groupSizeOf({ mode, count = EMITTER_SETTINGS.count.default }: SystemSpec['emitter'] = {}):
  number | undefined {
  return (mode === 'once' || mode === 'burst') && typeof count === 'number' ? Math.floor(count) : undefined;
}

/** A file keeps the fields that it does not know. In code, one is a slip. */
function checkFields(what: string, fields: object, known: readonly string[]): void {
  const slip = Object.keys(fields).find((name) => !known.includes(name));
  if (slip !== undefined)
    throw new InputError(`${what} has no field ${quote(slip)}. ${suggest(slip, known)}`);
}

function writeSystem(spec: SystemSpec, writer: GraphWriter): System {
  const { life, particles = {}, nodes = [], sprite, ...fields } = spec;
  checkFields('A system', fields, [...Object.keys(systemSchema.shape), 'life', 'particles']);
  const { count, lists } = listsFor(
    particles,
    groupSizeOf(spec.emitter) ?? spec.capacity ?? DEFAULT_CAPACITY,
  );
  const hasArrays = count !== undefined && typeof particles !== 'function';
  const emitter: SystemSpec['emitter'] = hasArrays
    ? { ...(!spec.emitter && { mode: 'once' }), ...spec.emitter }
    : spec.emitter;
  const takesCount = hasArrays && groupSizeOf(emitter) !== undefined && emitter?.count === undefined;
  const sized = takesCount ? { ...emitter, count } : emitter;
  const groupSize = groupSizeOf(sized) ?? 0;

  for (const [id, node] of Array.isArray(nodes) ? [] : Object.entries<Node>(nodes as Record<string, Node>)) {
    const problem = nameProblem(id, []);
    if (problem) throw new InputError(problem);
    writer.ids.set(specOf(node), id);
  }
  if (life !== undefined) writer.add({ kind: 'output.initLife', inputs: { life }, options: {} });
  for (const node of Object.values<Node>(nodes)) writer.add(specOf(node));
  for (const list of lists) writer.add(list.spec, list.feed);
  return spelled({
    ...fields,
    capacity: spec.capacity ?? (groupSize > DEFAULT_CAPACITY ? groupSize : undefined),
    emitter: sized && spelled(sized),
    sprite: sprite && spelled(sprite),
    nodes: writer.finish(['output.spawnPosition', 'output.initLife']),
  }) as Partial<System> as System;
}

export function writeEffectSpec(
  catalog: Catalog,
  { glow, knobs, textures, systems, ...fields }: EffectSpec,
): Effect {
  checkFields('An effect', fields, Object.keys(effectSchema.shape));
  const written = systems.map((spec) => {
    const writer = new GraphWriter(catalog);
    return { system: writeSystem(spec, writer), ids: writer.ids };
  });
  const textureEntries = Object.entries(textures ?? {}).map(([name, texture]) => [
    name,
    typeof texture === 'string' ? textureAt(texture) : texture,
  ]);
  const effect: Effect = {
    sparkloom: FORMAT_VERSION,
    ...spelled({
      ...fields,
      glow: glow && spelled(glow),
      knobs:
        knobs && Object.fromEntries(Object.values(knobs).map(({ name, definition }) => [name, definition])),
      textures: textures && Object.fromEntries(textureEntries),
    }),
    systems: written.map(({ system }) => system),
  };
  placements.set(effect, new Map(written.map(({ system, ids }) => [system.id, ids])));
  return effect;
}
