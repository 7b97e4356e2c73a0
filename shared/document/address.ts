import { own } from '../lookup';
import { definitionIn } from '../nodes/subgraphs';
import { allNodes, findGraph, graphsAlong, INPUTS_KIND } from './graphs';
import { type Effect, type GraphNode, type Input, isKnobRef, isWire, type System, type Wire } from './schema';
import { valueKnob } from './value-knob';
import {
  EMITTER_SETTINGS,
  type EmitterSetting,
  GLOW_SETTINGS,
  type GlowSetting,
  SPRITE_SETTINGS,
  type SpriteSetting,
  type ValueSpec,
} from './settings';
import { type Literal, literalType, type ValueType } from './values';

export interface PortRef {
  readonly node: string;
  readonly port: string;
}

/** Where a value that an artist can set lives in an effect. A node's `system` may be a `subgraphId`. */
export type ValueAddress =
  | { readonly system: string; readonly node: string; readonly port: string }
  | { readonly system: string; readonly emitter: EmitterSetting }
  | { readonly system: string; readonly sprite: SpriteSetting }
  | { readonly glow: GlowSetting };

/** What the value is called, where nothing says whose it is. */
export function nameAt(address: ValueAddress): string {
  if ('glow' in address) return address.glow === 'strength' ? 'glow' : address.glow;
  return 'node' in address ? address.port : 'emitter' in address ? address.emitter : address.sprite;
}

export function findSystem(effect: Effect, id: string): System | undefined {
  return effect.systems.find((system) => system.id === id);
}

export function findNode(effect: Effect, systemId: string, nodeId: string): GraphNode | undefined {
  return own(findGraph(effect, systemId)?.nodes, nodeId);
}

/** A node's id may hold dots, but a port's name never does. */
export function parseWire({ from }: Wire): PortRef {
  const dot = from.lastIndexOf('.');
  return dot < 0 ? { node: from, port: '' } : { node: from.slice(0, dot), port: from.slice(dot + 1) };
}

export function inputAt(effect: Effect, address: ValueAddress): Input | undefined {
  if ('glow' in address) return effect.glow?.[address.glow];
  if ('node' in address) return own(findNode(effect, address.system, address.node)?.in, address.port);
  const system = findSystem(effect, address.system);
  return 'emitter' in address ? system?.emitter?.[address.emitter] : system?.sprite?.[address.sprite];
}

export function specAt(effect: Effect, address: ValueAddress): ValueSpec | undefined {
  if ('glow' in address) return GLOW_SETTINGS[address.glow];
  if ('emitter' in address) return EMITTER_SETTINGS[address.emitter];
  if ('sprite' in address) return SPRITE_SETTINGS[address.sprite];
  const node = findNode(effect, address.system, address.node);
  return own(definitionIn(effect, address.system, node)?.inputs, address.port);
}

/** The value in force: what is typed there, or its knob's, or the default. */
export function literalAt(effect: Effect, address: ValueAddress): Literal {
  const input = inputAt(effect, address);
  const fallback = specAt(effect, address)?.default ?? 0;
  if (input === undefined || isWire(input)) return fallback;
  return isKnobRef(input) ? (valueKnob(effect.knobs, input.knob)?.value ?? fallback) : input;
}

/** The type of the value in force, among those that the place takes. */
export function typeAt(effect: Effect, address: ValueAddress): ValueType {
  const types = specAt(effect, address)?.types ?? ['f32'];
  return types.find((type) => type === literalType(literalAt(effect, address))) ?? types[0];
}

/** Every place that is bound to the knob `name`. */
export function knobUses(effect: Effect, name: string): ValueAddress[] {
  return effect.systems
    .flatMap(({ id: system }): ValueAddress[] => [
      ...(Object.keys(EMITTER_SETTINGS) as EmitterSetting[]).map((emitter) => ({ system, emitter })),
      ...(Object.keys(SPRITE_SETTINGS) as SpriteSetting[]).map((sprite) => ({ system, sprite })),
    ])
    .concat(
      allNodes(effect).flatMap(({ system, id, node }) =>
        Object.keys(node.in ?? {}).map((port) => ({ system, node: id, port })),
      ),
    )
    .concat((Object.keys(GLOW_SETTINGS) as GlowSetting[]).map((glow) => ({ glow })))
    .filter((address) => {
      const input = inputAt(effect, address);
      return input !== undefined && isKnobRef(input) && input.knob === name;
    });
}

/** The node that `path` leads to from a system, through uses of subgraphs. */
export function nodeAlong(
  effect: Effect,
  systemId: string,
  path: readonly string[],
): { system: string; node: string } {
  return {
    system: graphsAlong(effect, systemId, path.slice(0, -1)).at(-1) ?? systemId,
    node: path.at(-1) ?? '',
  };
}

/** Where the value of an input of that node is kept: there, or on the use whose port it is wired from. */
export function sourceAlong(
  effect: Effect,
  systemId: string,
  path: readonly string[],
  port: string,
): ValueAddress {
  const address = { ...nodeAlong(effect, systemId, path), port };
  const input = inputAt(effect, address);
  const from = input !== undefined && isWire(input) && path.length > 1 ? parseWire(input) : undefined;
  const isPort = from && findNode(effect, address.system, from.node)?.kind === INPUTS_KIND;
  return isPort ? sourceAlong(effect, systemId, path.slice(0, -1), from.port) : address;
}
