import { dequal } from 'dequal';
import { freeName } from '../document/names';
import { type GraphNode, type Input, isKnobRef, isWire, type Wire } from '../document/schema';
import type { ValueSpec } from '../document/settings';
import { literalType, sameLiteral } from '../document/values';
import { postorder } from '../ir/traverse';
import { own, present } from '../lookup';
import { CATALOG, definitionOf } from '../nodes/catalog';

/** As many as an f32 holds, which drops the noise that converting units leaves. */
const DIGITS = 6;
/** Such as the cosine of a right angle. */
const ALL_BUT_ZERO = 1e-9;

/** Rounds every number in a value, however deep, and turns −0 into 0. */
export function tidied<T>(value: T): T;
export function tidied(value: unknown): unknown {
  if (typeof value === 'number') {
    if (Math.abs(value) < ALL_BUT_ZERO) return 0;
    return Number.isInteger(value) ? value : Number(value.toPrecision(DIGITS));
  }
  if (Array.isArray(value)) return value.map(tidied);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, tidied(part)]));
}

export const nodeIdOf = ({ from }: Wire): string => from.slice(0, from.lastIndexOf('.'));

/** Another output of the node that `wire` comes from. */
export const portOf = (wire: Wire, port: string): Wire => ({ from: `${nodeIdOf(wire)}.${port}` });

function isDefault(input: Input, spec: ValueSpec | undefined): boolean {
  if (!spec || isWire(input) || isKnobRef(input)) return false;
  const usual = spec.default;
  return usual !== undefined && literalType(input) === literalType(usual) && sameLiteral(input, usual);
}

/** One system's nodes, as an importer adds them. */
export class GraphDraft {
  private readonly written = new Map<string, GraphNode>();

  /**
   * Adds a node under `id`, or `id2` if that is taken, and gives a wire from its first output. Numbers are
   * rounded, and what is undefined or equals its default is left out.
   */
  add(
    id: string,
    kind: string,
    inputs: Readonly<Record<string, Input | undefined>> = {},
    options: Readonly<Record<string, unknown>> = {},
  ): Wire {
    const definition = present(definitionOf({ kind, options }), `the node kind ${kind}`);
    const givenInputs = Object.entries(tidied(inputs)).filter(
      (entry): entry is [string, Input] =>
        entry[1] !== undefined && !isDefault(entry[1], own(definition.inputs, entry[0])),
    );
    const givenOptions = Object.entries(tidied(options)).filter(
      ([name, value]) => value !== undefined && !dequal(value, own(definition.options, name)?.default),
    );
    const freeId = freeName(id.replaceAll('.', '_'), [...this.written.keys()]);
    this.written.set(freeId, {
      kind,
      ...(givenInputs.length > 0 && { in: Object.fromEntries(givenInputs) }),
      ...(givenOptions.length > 0 && { options: Object.fromEntries(givenOptions) }),
    });
    return { from: `${freeId}.${Object.keys(definition.outputs)[0] ?? 'out'}` };
  }

  /** The node itself, on which to set `bypass` or `at`. */
  node(wire: Wire): GraphNode {
    return present(this.written.get(nodeIdOf(wire)), 'a node');
  }

  /** The outputs and what leads to them, and the same for `kept`. The rest was made in vain, and is left out. */
  finish(kept: readonly Wire[] = []): Record<string, GraphNode> {
    const all = [...this.written];
    const outputs = all.filter(([, { kind }]) => CATALOG.get(kind)?.role === 'output').map(([id]) => id);
    const feedersOf = (id: string): string[] =>
      Object.values(this.written.get(id)?.in ?? {})
        .filter(isWire)
        .map(nodeIdOf);
    const used = new Set(postorder([...outputs, ...kept.map(nodeIdOf)], feedersOf));
    return Object.fromEntries(all.filter(([id]) => used.has(id)));
  }
}
