import { dequal } from 'dequal/lite';
import { own } from '../../lookup';
import { CATALOG } from '../../nodes/catalog';
import { findSystem, parseWire } from '../address';
import { type Clipping, knobsOf, wiredWithin } from '../clipping';
import type { Edit } from '../history';
import { namedTextures } from '../named-textures';
import { freeName } from '../names';
import { boundKnob, type Effect, type GraphNode, isWire, type Knob, type System } from '../schema';
import type { Vec2 } from '../values';
import { isSingleOutput, setBypass } from './bypass';
import { setGrouped } from './fields';

/** New names by old. A name that is not in it stays. */
export type Renames = ReadonlyMap<string, string>;

/** `structuredClone` refuses the draft of an edit. */
const copyOf = <T>(data: T): T => JSON.parse(JSON.stringify(data)) as T;

/** The id that each of `ids` gets on joining the system: its own if that is free, and otherwise the next number. */
export function arrivingIds(system: Pick<System, 'nodes'>, ids: readonly string[]): Map<string, string> {
  const taken = new Set([...Object.keys(system.nodes), ...ids]);
  const nextNumbers = new Map<string, number>();
  return new Map(
    ids.map((id) => {
      if (!Object.hasOwn(system.nodes, id)) return [id, id];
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

const sameKnob = (a: Knob, b: Knob): boolean => a.type === b.type && dequal(a.value, b.value);

/** A copy of the node that refers to nodes, knobs and textures by their new names. */
export function renamedNode(
  node: GraphNode,
  { nodes, knobs, textures }: Partial<Record<'nodes' | 'knobs' | 'textures', Renames>>,
): GraphNode {
  const copy = copyOf(node);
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

function moved(node: GraphNode, [x, y]: Vec2): GraphNode {
  return node.at ? { ...node, at: [Math.round(node.at[0] + x) || 0, Math.round(node.at[1] + y) || 0] } : node;
}

/**
 * Adds copied nodes under their `arrivingIds`, moved by `shift`, with the knobs and textures that they use.
 * An output of which a system takes only one takes over, and the one that was there is bypassed.
 */
export function pasteNodes(systemId: string, clipping: Clipping, shift: Vec2): Edit {
  return (draft) => {
    const system = findSystem(draft, systemId);
    if (!system) return;
    const all = Object.values(clipping.nodes);
    const renames = {
      nodes: arrivingIds(system, Object.keys(clipping.nodes)),
      knobs: adopt(draft, 'knobs', clipping.knobs, all.flatMap(knobsOf), sameKnob),
      textures: adopt(draft, 'textures', clipping.textures, all.flatMap(namedTextures), dequal),
    };
    for (const [oldId, node] of Object.entries(clipping.nodes)) {
      const id = renames.nodes.get(oldId) ?? oldId;
      system.nodes[id] = moved(renamedNode(wiredWithin(node, clipping.nodes), renames), shift);
      if (isSingleOutput(node) && !node.bypass) setBypass(systemId, [id], false)(draft);
    }
  };
}

/** The copies, under their `arrivingIds`, are fed as the originals are. An output that must be alone is bypassed. */
export function duplicateNodes(systemId: string, ids: readonly string[], shift: Vec2): Edit {
  return (draft) => {
    const system = findSystem(draft, systemId);
    if (!system) return;
    const nodes = arrivingIds(system, ids);
    for (const [id, copyId] of nodes) {
      const node = own(system.nodes, id);
      if (!node) continue;
      system.nodes[copyId] = {
        ...moved(renamedNode(node, { nodes }), shift),
        ...(isSingleOutput(node) && { bypass: true }),
      };
    }
  };
}
