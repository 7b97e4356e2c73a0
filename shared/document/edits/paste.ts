import { dequal } from 'dequal/lite';
import { own } from '../../lookup';
import { CATALOG } from '../../nodes/catalog';
import { isKeyed } from '../../ramps/keyed';
import { parseWire } from '../address';
import { type Clipping, knobsOf, wiredWithin } from '../clipping';
import { findGraph, nodesUnder, OUTPUTS_KIND, subgraphKind, usedName } from '../graphs';
import type { Edit } from '../history';
import { namedTextures } from '../named-textures';
import { freeName } from '../names';
import { takenNodeIds } from '../run-ids';
import { boundKnob, type Effect, type Graph, type GraphNode, isWire, type Knob } from '../schema';
import type { Vec2 } from '../values';
import { adoptSubgraphs } from './adopt-subgraphs';
import { isSingleOutput, setBypass } from './bypass';
import { copyOf, setGrouped } from './fields';
import { renamedNote, wholePixels } from './notes';

/** New names by old. A name that is not in it stays. */
export type Renames = ReadonlyMap<string, string>;

/** The id that each of `ids` gets on joining the system: its own if that is free, and otherwise the next number. */
export function arrivingIds(system: Graph, ids: readonly string[]): Map<string, string> {
  return freeIds(Object.keys(system.nodes), ids, takenNodeIds(system));
}

export function arrivingNoteIds({ notes = {} }: Graph, ids: readonly string[]): Map<string, string> {
  return freeIds(Object.keys(notes), ids, []);
}

function freeIds(
  present: readonly string[],
  ids: readonly string[],
  avoided: readonly string[],
): Map<string, string> {
  const occupied = new Set(present);
  const taken = new Set([...present, ...ids, ...avoided]);
  const nextNumbers = new Map<string, number>();
  return new Map(
    ids.map((id) => {
      if (!occupied.has(id)) return [id, id];
      const stem = id.replace(/(?<=\D)\d+$/, '');
      let number = nextNumbers.get(stem) ?? 2;
      while (taken.has(`${stem}${number}`)) number++;
      nextNumbers.set(stem, number);
      taken.add(`${stem}${number}`);
      return [id, `${stem}${number}`];
    }),
  );
}

/** Lists what arrives. It shares a namesake that is the same, and takes a new name beside one that is not. */
function adopt<Group extends 'knobs' | 'textures', T extends NonNullable<Effect[Group]>[string]>(
  draft: Effect,
  group: Group,
  arriving: Readonly<Record<string, T>> | undefined,
  used: readonly string[],
  isSame: (listed: T, other: T) => boolean,
): Renames {
  const renames = new Map<string, string>();
  for (const name of new Set(used)) {
    const entry = own(arriving, name);
    if (!entry) continue;
    const listed = Object.entries(draft[group] ?? {}) as [string, T][];
    const others = listed.filter(([, each]) => !isSame(each, entry)).map(([each]) => each);
    const chosen = freeName(name, [...others, ...used.filter((each) => each !== name)]);
    if (!Object.hasOwn(draft[group] ?? {}, chosen)) setGrouped(draft, group, chosen, copyOf(entry));
    renames.set(name, chosen);
  }
  return renames;
}

const courseOf = (knob: Knob): unknown => (isKeyed(knob) ? knob.keys : knob.value);
const sameKnob = (a: Knob, b: Knob): boolean => a.type === b.type && dequal(courseOf(a), courseOf(b));

/** A copy of the node that refers to all else by its new name. */
function renamedNode(
  node: GraphNode,
  {
    nodes,
    knobs,
    textures,
    subgraphs,
  }: Partial<Record<'nodes' | 'knobs' | 'textures' | 'subgraphs', Renames>>,
): GraphNode {
  const copy = copyOf(node);
  // Without new ids it stays in a graph of its own, where it runs as before.
  if (nodes) delete copy.runsAs;
  const used = usedName(node);
  if (used !== undefined) copy.kind = subgraphKind(subgraphs?.get(used) ?? used);
  for (const wire of Object.values(copy.in ?? {}).filter(isWire)) {
    const source = parseWire(wire);
    const id = nodes?.get(source.node);
    if (id !== undefined) wire.from = `${id}.${source.port}`;
  }
  for (const group of ['in', 'options'] as const) {
    for (const [name, given] of Object.entries(copy[group] ?? {})) {
      const bound = boundKnob(given);
      const knob = bound === undefined ? undefined : knobs?.get(bound);
      if (knob !== undefined) setGrouped(copy, group, name, { knob });
    }
  }
  for (const [name, given] of Object.entries(copy.options ?? {})) {
    const isTexture = own(CATALOG.get(node.kind)?.options, name)?.editor === 'texture';
    if (isTexture && typeof given === 'string')
      setGrouped(copy, 'options', name, textures?.get(given) ?? given);
  }
  return copy;
}

export function moved<T extends { at?: Vec2 }>(node: T, [x, y]: Vec2): T {
  return node.at ? { ...node, at: wholePixels([node.at[0] + x, node.at[1] + y]) } : node;
}

/** Adds copies of notes under their `arrivingNoteIds`, beside nodes that have arrived as `nodeIds`. */
export function bringNotes(graph: Graph, notes: Graph['notes'] = {}, nodeIds: Renames, shift: Vec2): void {
  const ids = arrivingNoteIds(graph, Object.keys(notes));
  for (const [id, note] of Object.entries(notes)) {
    const copy = renamedNote(copyOf(note), (each) => [nodeIds.get(each) ?? ids.get(each) ?? []].flat());
    setGrouped(graph, 'notes', ids.get(id) ?? id, moved(copy, shift));
  }
}

/**
 * Adds copied nodes under their `arrivingIds`, moved by `shift`, with all of their effect that they use.
 * An output of which a system takes only one takes over, and the one that was there is bypassed.
 */
export function pasteNodes(systemId: string, clipping: Clipping, shift: Vec2): Edit {
  return (draft) => {
    const system = findGraph(draft, systemId);
    if (!system) return;
    const users = Object.values(clipping.nodes);
    const all = nodesUnder(clipping, users);
    const shared = {
      knobs: adopt(draft, 'knobs', clipping.knobs, all.flatMap(knobsOf), sameKnob),
      textures: adopt(draft, 'textures', clipping.textures, all.flatMap(namedTextures), dequal),
    };
    const renames = {
      ...shared,
      nodes: arrivingIds(system, Object.keys(clipping.nodes)),
      subgraphs: adoptSubgraphs(draft, clipping, users, (node, subgraphs) =>
        renamedNode(node, { ...shared, subgraphs }),
      ),
    };
    bringNotes(system, clipping.notes, renames.nodes, shift);
    for (const [oldId, node] of Object.entries(clipping.nodes)) {
      const id = renames.nodes.get(oldId) ?? oldId;
      system.nodes[id] = moved(renamedNode(wiredWithin(node, clipping.nodes), renames), shift);
      if (isSingleOutput(node) && !node.bypass) setBypass(systemId, [id], false)(draft);
    }
  };
}

/** The copies, under their `arrivingIds`, are fed as the originals are. An output that must be alone is bypassed. */
export function duplicateNodes(
  systemId: string,
  ids: readonly string[],
  shift: Vec2,
  noteIds: readonly string[] = [],
): Edit {
  return (draft) => {
    const system = findGraph(draft, systemId);
    if (!system) return;
    const nodes = arrivingIds(system, ids);
    const notes = Object.entries(system.notes ?? {}).filter(([id]) => noteIds.includes(id));
    bringNotes(system, Object.fromEntries(notes), nodes, shift);
    for (const [id, copyId] of nodes) {
      const node = own(system.nodes, id);
      if (!node || node.kind === OUTPUTS_KIND) continue;
      system.nodes[copyId] = {
        ...moved(renamedNode(node, { nodes }), shift),
        ...(isSingleOutput(node) && { bypass: true }),
      };
    }
  };
}
