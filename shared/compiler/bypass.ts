import { parseWire, type PortRef } from '../document/address';
import {
  type Effect,
  type Graph,
  type GraphNode,
  type Input,
  isKnobRef,
  isWire,
  type System,
  type Wire,
} from '../document/schema';
import { valueKnob } from '../document/value-knob';
import type { ValueSpec } from '../document/settings';
import { literalFrom, typeFits, type ValueType } from '../document/values';
import { widthOf } from '../ir/types';
import { own } from '../lookup';
import { CATALOG, definitionOf } from '../nodes/catalog';
import { familyOf } from '../nodes/families';
import { typesIn } from './wiring';

/** Their inputs are settings, not the thing that they give: a vortex's centre is no force. */
const SOURCE_FAMILIES = new Set(['shape', 'field', 'gen']);

/** What an input holds once the node that fed it is gone. Undefined is its default. */
export interface StandIn extends PortRef {
  readonly input: Input | undefined;
}

/** The inputs that a bypassed node may hand on, in order of preference. */
export function passingPorts(node: GraphNode, catalog = CATALOG): readonly string[] {
  const definition = definitionOf(node, catalog);
  if (definition?.passes) return definition.passes;
  return SOURCE_FAMILIES.has(familyOf(node.kind)) ? [] : Object.keys(definition?.inputs ?? node.in ?? {});
}

/** One for each wire that leaves the nodes in `gone`. */
export function standIns(
  system: Graph,
  effect: Effect,
  gone: ReadonlySet<string>,
  catalog = CATALOG,
): StandIn[] {
  const types = typesIn(effect, system, catalog);

  function typeOf(input: Input): ValueType | undefined {
    if (isKnobRef(input)) return valueKnob(effect.knobs, input.knob)?.type;
    return isWire(input) ? types.get(input.from) : undefined;
  }

  function passedTo(wire: Wire): Input | undefined {
    const node = own(system.nodes, parseWire(wire).node);
    const wanted = typeOf(wire);
    if (!node || !wanted) return undefined;
    const fitting = passingPorts(node, catalog)
      .map((port) => own(node.in, port))
      .filter((input) => input !== undefined)
      .filter((input) => {
        const type = typeOf(input);
        return type !== undefined && typeFits(type, wanted);
      });
    return fitting.find(isWire) ?? fitting[0];
  }

  function standIn(reader: GraphNode, port: string, wire: Wire): Input | undefined {
    const seen = new Set<string>();
    let last = wire;
    while (!seen.has(last.from)) {
      seen.add(last.from);
      const next = passedTo(last);
      if (next === undefined) break;
      if (!isWire(next) || !gone.has(parseWire(next).node)) return next;
      last = next;
    }
    const spec = own(definitionOf(reader, catalog)?.inputs, port);
    return absent(spec, own(system.nodes, parseWire(last).node), typeOf(wire));
  }

  return Object.entries(system.nodes).flatMap(([node, reader]) =>
    Object.entries(gone.has(node) ? {} : (reader.in ?? {})).flatMap(([port, input]) =>
      isWire(input) && gone.has(parseWire(input).node)
        ? [{ node, port, input: standIn(reader, port, input) }]
        : [],
    ),
  );
}

/** The input's default, but in the wire's type where the types downstream depend on it. No field is no force. */
function absent(
  spec: ValueSpec | undefined,
  source: GraphNode | undefined,
  type: ValueType | undefined,
): Input | undefined {
  if (!type || !spec || spec.types.length === 1 || typeof spec.default !== 'number') return undefined;
  const value = source && familyOf(source.kind) === 'field' ? 0 : spec.default;
  if (type === 'f32' && value === spec.default) return undefined;
  return literalFrom(type, Array<number>(widthOf(type)).fill(value));
}

/** The system as it is compiled: without its bypassed nodes. */
export function withoutBypassed(system: System, effect: Effect, catalog = CATALOG): System {
  const gone = new Set(Object.keys(system.nodes).filter((id) => system.nodes[id]?.bypass));
  if (gone.size === 0) return system;
  const nodes = new Map(Object.entries(system.nodes).filter(([id]) => !gone.has(id)));
  for (const { node, port, input } of standIns(system, effect, gone, catalog)) {
    const reader = nodes.get(node);
    const others = Object.entries(reader?.in ?? {}).filter(([name]) => name !== port);
    const inputs = Object.fromEntries(input === undefined ? others : [...others, [port, input]]);
    if (reader) nodes.set(node, { ...reader, in: inputs });
  }
  return { ...system, nodes: Object.fromEntries(nodes) };
}
