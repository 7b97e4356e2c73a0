import { feedersOf } from '../../compiler/node-order';
import { own } from '../../lookup';
import { definitionOf } from '../../nodes/catalog';
import { optionValues } from '../../nodes/options';
import { isCurve, keysOf } from '../../ramps/curve';
import { stopsOf } from '../../ramps/gradient';
import { findNode, inputAt, literalAt, parseWire, specAt, typeAt, type ValueAddress } from '../address';
import { findGraph, nodesOfSystem } from '../graphs';
import type { Edit } from '../history';
import { gradientInForce } from '../option-address';
import { type Effect, type Graph, type GraphNode, type Input, isKnobRef, isWire, type Wire } from '../schema';
import { type Literal, literalComponents, literalFits, toSixDigits } from '../values';
import { generatorFor, type PortAddress, type Variation, variationsAt } from '../variations';
import { copyOf } from './fields';
import { freeNodeId, removeNodes } from './graph';
import { setInput, setValue } from './values';

function insert(graph: Graph, node: GraphNode): string {
  const id = freeNodeId(graph, node.kind);
  graph.nodes[id] = node;
  return id;
}

const wireFrom = (id: string): Wire => ({ from: `${id}.out` });

/**
 * Feeds a value from a new generator. A sprite's size varies through the Scale node, and an emitter's position
 * through Spawn position. Each node is added after the one that it feeds, so the generator is the last.
 */
export function varyValue(address: ValueAddress, variation: Variation): Edit {
  return (draft) => {
    const graph = 'glow' in address ? undefined : findGraph(draft, address.system);
    if (!graph || 'glow' in address || !variationsAt(draft, address).includes(variation)) return;
    if ('node' in address) return varyInput(draft, graph, address, variation);

    const { kind, port, combiner, generator } =
      'sprite' in address
        ? {
            kind: 'output.writeScale',
            port: 'scale',
            combiner: 'math.mul',
            generator: generatorFor(variation, 1, 'f32'),
          }
        : {
            kind: 'output.spawnPosition',
            port: 'pos',
            combiner: 'math.add',
            generator: generatorFor(variation, [0, 0], 'vec2', { unit: 'px' }),
          };
    // A system takes only one such output, so one in a subgraph is varied there.
    const existing = nodesOfSystem(draft, { ...graph, id: address.system }).find(
      ({ node }) => node.kind === kind && !node.bypass,
    );
    const system = existing?.system ?? address.system;
    const home = findGraph(draft, system) ?? graph;
    const target = { system, node: existing?.id ?? insert(graph, { kind }), port };
    const held = inputAt(draft, target);
    if (held === undefined) return setInput(draft, target, wireFrom(insert(home, generator)));
    // What the output holds already goes on working, beside the new generator.
    const joint = insert(home, { kind: combiner, in: { a: copyOf(held) } });
    setInput(draft, target, wireFrom(joint));
    setInput(draft, { ...target, node: joint, port: 'b' }, wireFrom(insert(home, generator)));
  };
}

function varyInput(draft: Effect, graph: Graph, address: PortAddress, variation: Variation): void {
  const input = inputAt(draft, address);
  const isBound = input !== undefined && isKnobRef(input);
  const generator = isBound
    ? { ...generatorFor(variation, 1, 'f32'), in: { scale: copyOf(input) } }
    : generatorFor(variation, literalAt(draft, address), typeAt(draft, address), specAt(draft, address));
  setInput(draft, address, wireFrom(insert(graph, generator)));
}

/** What a generator typically gives. Undefined for any other node. */
function typicalValue(effect: Effect, system: string, node: string): Input | undefined {
  const source = findNode(effect, system, node);
  const definition = definitionOf(source);
  if (!source || !definition) return undefined;
  const at = (port: string): Literal => literalAt(effect, { system, node, port });
  const combine = (a: Literal, b: Literal, join: (x: number, y: number) => number): Literal => {
    const [left, right] = [literalComponents(a), literalComponents(b)];
    const parts = (left.length > right.length ? left : right).map((_, index) =>
      toSixDigits(join(left[index] ?? left[0] ?? 0, right[index] ?? right[0] ?? 0)),
    );
    return parts.length === 1 ? (parts[0] ?? 0) : parts;
  };
  switch (source.kind) {
    case 'gen.randomRange':
    case 'gen.randomVec2':
    case 'gen.flicker':
      return combine(at('min'), at('max'), (min, max) => (min + max) / 2);
    case 'gen.curveOverLife': {
      const { curve } = optionValues(definition.options, source.options);
      const peak = Math.max(...(isCurve(curve) ? keysOf(curve) : []).map(({ value }) => value));
      const scale = own(source.in, 'scale');
      if (scale !== undefined && isKnobRef(scale) && peak === 1 && at('offset') === 0) return scale;
      return combine(at('scale'), at('offset'), (times, plus) => peak * times + plus);
    }
    case 'gen.gradientOverLife':
    case 'gen.randomColor': {
      const stops = stopsOf(gradientInForce(effect, { system, node, option: 'gradient' }) ?? []);
      const alphaOf = ({ color }: { color: Literal }): number => literalComponents(color)[3] ?? 1;
      return stops.toSorted((a, b) => alphaOf(b) - alphaOf(a))[0]?.color;
    }
    default:
      return source.kind.endsWith('OverLife') ? at('from') : undefined;
  }
}

/**
 * Replaces a wire with a value. From a generator that is what it typically gave, and the generator goes too unless
 * something else reads it. From any other node it is the default, and the node stays.
 */
export function makePlain(address: PortAddress): Edit {
  return (draft) => {
    const [graph, wire] = [findGraph(draft, address.system), inputAt(draft, address)];
    if (!graph || wire === undefined || !isWire(wire)) return;
    const source = parseWire(wire).node;
    const typical = typicalValue(draft, address.system, source);
    const value = typical === undefined ? undefined : copyOf(typical);
    const types = specAt(draft, address)?.types ?? [];
    if (value === undefined || isWire(value)) return setValue(address, undefined)(draft);
    if (isKnobRef(value)) setInput(draft, address, value);
    else setValue(address, types.some((type) => literalFits(value, type)) ? value : undefined)(draft);
    const isRead = Object.values(graph.nodes).some((node) => feedersOf(node, graph).includes(source));
    if (!isRead) removeNodes(address.system, [source])(draft);
  };
}
