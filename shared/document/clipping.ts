import * as z from 'zod';
import { InputError } from '../input-error';
import { own } from '../lookup';
import { figure } from '../messages';
import { parseWire } from './address';
import { formatJson } from './format-json';
import { notesSchema } from './graph-schema';
import { findGraph, isPortsNode, nodesUnder, subgraphsUnder } from './graphs';
import { LIMITS } from './limits';
import { namedTextures } from './named-textures';
import { readDocument } from './read';
import {
  boundKnob,
  type Effect,
  effectSchema,
  FORMAT_VERSION,
  type Graph,
  type GraphNode,
  isWire,
  nodeSchema,
} from './schema';

const VERSION_FIELD = 'sparkloomNodes';

/** Copied nodes, with all of their effect that they use. It travels as text, in the form of the effect file. */
export interface Clipping extends Graph, Pick<Effect, 'knobs' | 'textures' | 'subgraphs'> {
  [VERSION_FIELD]: typeof FORMAT_VERSION;
  /** What the nodes read of each texture, by its name: a PNG in base64. */
  pictures?: Record<string, string>;
}

const clippingSchema = effectSchema.pick({ knobs: true, textures: true, subgraphs: true }).extend({
  [VERSION_FIELD]: z.literal(FORMAT_VERSION),
  notes: notesSchema.optional(),
  nodes: z.record(z.string(), nodeSchema),
  pictures: z.record(z.string(), z.string().regex(/^[\w+/=]*$/, 'expected base64')).optional(),
});

/** The knobs that a node's inputs and options are bound to. */
export function knobsOf(node: GraphNode): string[] {
  return [node.in, node.options].flatMap((group) =>
    Object.values(group ?? {}).flatMap((given) => boundKnob(given) ?? []),
  );
}

/** The node without the wires that come from outside `nodes`. */
export function wiredWithin(node: GraphNode, nodes: Readonly<Record<string, unknown>>): GraphNode {
  const { in: inputs = {}, ...rest } = node;
  const kept = Object.entries(inputs).filter(
    ([, input]) => !isWire(input) || Object.hasOwn(nodes, parseWire(input).node),
  );
  return kept.length > 0 ? { ...node, in: Object.fromEntries(kept) } : rest;
}

function only<T>(record: Record<string, T> | undefined, names: readonly string[]): Record<string, T> {
  return Object.fromEntries(
    names.flatMap((name) => {
      const value = own(record, name);
      return value === undefined ? [] : [[name, value]];
    }),
  );
}

export function copyNodes(
  effect: Effect,
  systemId: string,
  ids: readonly string[],
  noteIds: readonly string[] = [],
): Clipping {
  const graph = findGraph(effect, systemId);
  // The nodes of a subgraph's ports mean nothing in another graph.
  const chosen = Object.fromEntries(
    Object.entries(only(graph?.nodes, ids)).filter(([, node]) => !isPortsNode(node)),
  );
  const all = nodesUnder(effect, Object.values(chosen));
  const knobs = only(effect.knobs, all.flatMap(knobsOf));
  const textures = only(effect.textures, all.flatMap(namedTextures));
  const subgraphs = only(effect.subgraphs, subgraphsUnder(effect, Object.values(chosen)));
  const notes = only(graph?.notes, noteIds);
  return {
    [VERSION_FIELD]: FORMAT_VERSION,
    ...(Object.keys(knobs).length > 0 && { knobs }),
    ...(Object.keys(textures).length > 0 && { textures }),
    ...(Object.keys(subgraphs).length > 0 && { subgraphs }),
    ...(Object.keys(notes).length > 0 && { notes }),
    nodes: Object.fromEntries(Object.entries(chosen).map(([id, node]) => [id, wiredWithin(node, chosen)])),
  };
}

export function writeClipping(clipping: Clipping): string {
  return formatJson(undefined, clipping, '', { newline: '\n', indentUnit: '  ' });
}

/** Undefined for text that is not copied nodes at all. Text that claims to be is checked as a file is. */
export function readClipping(text: string): Clipping | undefined {
  if (!text.includes(`"${VERSION_FIELD}"`)) return undefined;
  const format = { noun: 'clipping', versionField: VERSION_FIELD, version: FORMAT_VERSION };
  const clipping = readDocument(text, { ...format, schema: clippingSchema }) as Clipping;
  if (Object.keys(clipping.nodes).length > LIMITS.nodesPerSystem)
    throw new InputError(`it has more than the limit of ${figure(LIMITS.nodesPerSystem)} nodes`);
  // A node sits two levels deeper in an effect, whose file must still open.
  if (depthOf(clipping) + 2 > LIMITS.nesting) throw new InputError('it is nested too deeply');
  return clipping;
}

function depthOf(value: unknown): number {
  // JSON has no spelling for what an overflowing number reads as, so a save would change it.
  if (typeof value === 'number' && !Number.isFinite(value))
    throw new InputError('a number in it is too large');
  if (typeof value !== 'object' || value === null) return 0;
  return 1 + Object.values(value).reduce((deepest: number, part) => Math.max(deepest, depthOf(part)), 0);
}
