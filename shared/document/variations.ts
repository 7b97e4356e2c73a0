import { produce } from 'immer';
import { clamp } from '../clamp';
import { flatten } from '../compiler/flatten';
import { upstreamFirst } from '../compiler/node-order';
import { own } from '../lookup';
import { CATALOG } from '../nodes/catalog';
import { inputAt, literalAt, specAt, typeAt, type ValueAddress } from './address';
import { setInput } from './edits/values';
import { findGraph } from './graphs';
import { LIMITS } from './limits';
import { freeName } from './names';
import { type Effect, type GraphNode, isKnobRef, isWire } from './schema';
import { type Literal, literalComponents, literalFits, toSixDigits, type ValueType } from './values';
import type { ValueSpec } from './settings';

/** A way for a value to differ: from one particle to the next, or from birth to death. */
export type Variation = 'random' | 'overLife';
export type PortAddress = Extract<ValueAddress, { node: string }>;

/** A random range starts this share of the value to either side of it. */
const SPREAD = 0.1;
/** An output, a maths node and the generator itself. */
const MOST_ADDED_NODES = 3;

const OF_TYPE: Record<ValueType, readonly Variation[]> = {
  f32: ['random', 'overLife'],
  vec2: ['random', 'overLife'],
  color: ['random', 'overLife'],
  vec4: ['overLife'],
  bool: [],
};

/** The variations that can work here. The emitter's other settings are no particle's own, so they have none. */
export function variationsAt(effect: Effect, address: ValueAddress): readonly Variation[] {
  const graph = 'glow' in address ? undefined : findGraph(effect, address.system);
  if (!graph || Object.keys(graph.nodes).length + MOST_ADDED_NODES > LIMITS.nodesPerSystem) return [];
  if ('sprite' in address) return address.sprite === 'size' ? ['random', 'overLife'] : [];
  if ('emitter' in address) return address.emitter === 'position' ? ['random'] : [];
  if (!('node' in address) || !specAt(effect, address)) return [];

  const [input, type] = [inputAt(effect, address), typeAt(effect, address)];
  if ((input !== undefined && isWire(input)) || !literalFits(literalAt(effect, address), type)) return [];
  // A knob can go on driving a curve, as its scale. The others would lose the binding.
  const isBound = input !== undefined && isKnobRef(input);
  return OF_TYPE[type].filter((variation) =>
    variation === 'random' ? !isBound : !(isBound && type === 'color') && !isReadAtBirth(effect, address),
  );
}

/** Wires a probe into the input, and sees whether it reaches the spawn stage of any system. */
function isReadAtBirth(effect: Effect, address: PortAddress): boolean {
  const probe = 'probe';
  const probed = produce(effect, (draft: Effect) => {
    const nodes = findGraph(draft, address.system)?.nodes ?? {};
    const id = freeName(probe, Object.keys(nodes));
    nodes[id] = { kind: probe };
    setInput(draft, address, { from: `${id}.out` });
  });
  return probed.systems.some((system) => {
    const { nodes } = flatten(probed, system);
    const atBirth = Object.keys(nodes).filter((id) => {
      const definition = CATALOG.get(own(nodes, id)?.kind ?? '');
      return definition?.role === 'output' && definition.stage === 'spawn';
    });
    return upstreamFirst({ nodes }, atBirth).some((id) => own(nodes, id)?.kind === probe);
  });
}

/** A size that suits a value which is zero, and so says nothing of its own. */
export const typicalSize = ({ unit }: Pick<ValueSpec, 'unit'>): number => (unit?.startsWith('px') ? 100 : 1);

/** The node that stands in for a value, and at first gives the same or nearly so. */
export function generatorFor(
  variation: Variation,
  value: Literal,
  type: ValueType,
  spec: Pick<ValueSpec, 'unit' | 'min' | 'max' | 'whole'> = {},
): GraphNode {
  const parts = literalComponents(value);
  const spelled = (each: readonly number[]): Literal => (type === 'f32' ? (each[0] ?? 0) : [...each]);
  const flat = <T>(first: T, last = first): [number, T][] => [
    [0, first],
    [1, last],
  ];
  if (type === 'color') {
    const color = typeof value === 'string' ? value : [...parts];
    if (variation === 'overLife') return { kind: 'gen.gradientOverLife', options: { gradient: flat(color) } };
    const darker = parts.map((part, index) => (index < 3 ? toSixDigits(part * (1 - 2 * SPREAD)) : part));
    return { kind: 'gen.randomColor', options: { gradient: flat<Literal>(color, darker) } };
  }
  const size = Math.hypot(...parts);
  if (variation === 'overLife') {
    // A scale of zero would leave the curve without effect, so there the curve is what starts at zero.
    const scale = size > 0 ? spelled(parts) : spelled(parts.map(() => typicalSize(spec)));
    const options = { curve: flat(size > 0 ? 1 : 0) };
    return { kind: 'gen.curveOverLife', ...(scale !== 1 && { in: { scale } }), options };
  }
  const exact = SPREAD * (size || typicalSize(spec));
  const reach = spec.whole ? Math.ceil(exact) : Number(exact.toPrecision(2));
  const end = (sign: number): Literal =>
    spelled(
      parts.map((part) => {
        const [least, most] = [Math.min(spec.min ?? -Infinity, part), Math.max(spec.max ?? Infinity, part)];
        return toSixDigits(clamp(part + sign * reach, least, most));
      }),
    );
  return { kind: type === 'f32' ? 'gen.randomRange' : 'gen.randomVec2', in: { min: end(-1), max: end(1) } };
}
