import { dequal } from 'dequal/lite';
import { own } from '../../lookup';
import { definitionOf } from '../../nodes/catalog';
import { findNode, parseWire, type PortRef } from '../address';
import { findGraph, usedName } from '../graphs';
import type { Edit } from '../history';
import { namedTextures } from '../named-textures';
import { freeName } from '../names';
import { takenNodeIds } from '../run-ids';
import { isWire, type Graph } from '../schema';
import type { Vec2 } from '../values';
import { setGrouped } from './fields';
import { tidyNotes, wholePixels } from './notes';
import { followPorts } from './ports';
import { dropUnusedTextures, listTexture } from './textures';
import { setInput } from './values';

export function freeNodeId(system: Graph, kind: string): string {
  const name = usedName({ kind })?.replace(/^./, (letter) => letter.toLowerCase());
  return freeName(name ?? kind.slice(kind.lastIndexOf('.') + 1), takenNodeIds(system));
}

export function addNode(systemId: string, id: string, kind: string, at: Vec2): Edit {
  return (draft) => {
    const system = findGraph(draft, systemId);
    if (system) system.nodes[id] = { kind, at: wholePixels(at) };
  };
}

/** The wires that left these nodes go with them, as do the textures that only they used. */
export function removeNodes(systemId: string, ids: readonly string[]): Edit {
  return (draft) => {
    const graph = findGraph(draft, systemId) ?? { nodes: {} };
    const { nodes } = graph;
    const removed = new Set(ids);
    const textures = Object.entries(nodes).flatMap(([id, node]) =>
      removed.has(id) ? namedTextures(node) : [],
    );
    for (const id of removed) Reflect.deleteProperty(nodes, id);
    dropUnusedTextures(draft, textures);
    tidyNotes(graph);
    for (const node of Object.values(nodes)) {
      for (const [port, input] of Object.entries(node.in ?? {})) {
        if (isWire(input) && removed.has(parseWire(input).node)) setGrouped(node, 'in', port, undefined);
      }
    }
  };
}

export function moveNodes(systemId: string, places: Readonly<Record<string, Vec2>>): Edit {
  return (draft) => {
    for (const [id, at] of Object.entries(places)) {
      const node = findNode(draft, systemId, id);
      if (node) node.at = wholePixels(at);
    }
  };
}

/** Replaces whatever the input held. */
export function connect(system: string, from: PortRef, to: PortRef): Edit {
  return (draft) => setInput(draft, { system, ...to }, { from: `${from.node}.${from.port}` });
}

export function setOption(systemId: string, nodeId: string, name: string, value: unknown): Edit {
  return (draft) => {
    const system = findGraph(draft, systemId);
    const node = own(system?.nodes, nodeId);
    if (!system || !node) return;
    const before = definitionOf(node);
    const isDefault = dequal(value, own(before?.options, name)?.default);
    setGrouped(node, 'options', name, isDefault ? undefined : value);
    const after = definitionOf(node);
    if (before && after) followPorts(system, nodeId, before, after);
  };
}

/** Points a node's texture option at an image file. */
export function setTextureOption(systemId: string, nodeId: string, name: string, file: string): Edit {
  return (draft) => {
    const node = findNode(draft, systemId, nodeId);
    if (!node) return;
    const previous = namedTextures(node);
    setGrouped(node, 'options', name, listTexture(draft, { file }, previous[0]));
    dropUnusedTextures(draft, previous);
  };
}
