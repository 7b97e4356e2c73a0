import type { Input, Wire } from '../document/schema';
import type { ValueType } from '../document/values';
import type { GraphDraft } from './graph-draft';

export const RAD_PER_DEG = Math.PI / 180;

/** A number that is typed in, or comes down a wire. Each function here adds a node only where it must. */
export type Amount = number | Wire;

/** Each particle's own number, drawn evenly. */
export const between = (graph: GraphDraft, id: string, min: number, max: number): Amount =>
  min === max ? min : graph.add(id, 'gen.randomRange', { min, max });

export function sum(graph: GraphDraft, id: string, a: Amount, b: Amount): Amount {
  if (typeof a === 'number' && typeof b === 'number') return a + b;
  return a === 0 ? b : b === 0 ? a : graph.add(id, 'math.add', { a, b });
}

export function product(graph: GraphDraft, id: string, a: Amount, b: Amount): Amount {
  if (a === 0 || b === 0) return 0;
  if (typeof a === 'number' && typeof b === 'number') return a * b;
  return a === 1 ? b : b === 1 ? a : graph.add(id, 'math.mul', { a, b });
}

/** A velocity or an offset, from its angle and its length. */
export function polar(graph: GraphDraft, id: string, angle: Amount, length: Amount): Input {
  return typeof angle === 'number' && typeof length === 'number'
    ? [Math.cos(angle) * length, Math.sin(angle) * length]
    : graph.add(id, 'math.make', { angle, length }, { function: 'direction' });
}

export const angleOf = (graph: GraphDraft, id: string, vector: Input): Wire =>
  graph.add(id, 'math.vector', { a: vector }, { function: 'angle' });

/** Reads an attribute that starts as `value`. */
export function keptFromBirth(graph: GraphDraft, name: string, type: ValueType, value?: Wire): Wire {
  graph.add(`${name}AtBirth`, 'output.initAttribute', { value }, { name });
  return graph.add(name, 'input.attribute', {}, { name, type });
}
