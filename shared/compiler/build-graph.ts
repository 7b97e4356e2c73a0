import { parseWire } from '../document/address';
import {
  boundKnob,
  type Effect,
  type GraphNode,
  isKnobRef,
  isWire,
  type System,
  type Wire,
} from '../document/schema';
import type { ValueSpec } from '../document/settings';
import { typeFits, type ValueType } from '../document/values';
import { periodicAngle } from '../ir/cycles';
import { type Attribute, constant, Depends, type Expr, read, symbol, tweakable } from '../ir/expr';
import { mul, sub } from '../ir/ops';
import { isTracing, noteNode } from '../ir/origins';
import { particleRandom, saltFor } from '../ir/random';
import { own, present } from '../lookup';
import { quote, suggest } from '../messages';
import { type Catalog, CATALOG, definitionOf } from '../nodes/catalog';
import type { Contribution } from '../nodes/contribution';
import type { BuildContext, NodeDefinition, OutputNode } from '../nodes/definition';
import { AttributeRegistry } from './attribute-registry';
import { exprsOf } from './canonical-order';
import type { Reporter } from './diagnostic';
import { neighboursWithin } from './neighbours';
import { upstreamFirst } from './node-order';
import { resolveGradientKnob } from './resolve-gradient';
import { fitType, listTypes, resolveDefault, resolveSetting } from './resolve-setting';

/** A value on a wire. */
export interface Signal {
  readonly expr: Expr;
  readonly type: ValueType;
  /** The node that made it need a living particle, if one did. */
  readonly livingSource?: string;
}

interface InputSignal {
  readonly port: string;
  readonly spec: ValueSpec;
  readonly signal: Signal;
}

export interface BuiltOutput {
  readonly id: string;
  readonly definition: OutputNode;
  readonly contribution: Contribution;
}

export interface BuiltGraph {
  /** By node and then by port. */
  readonly signals: ReadonlyMap<string, Readonly<Record<string, Signal>>>;
  readonly outputs: readonly BuiltOutput[];
  readonly attributes: AttributeRegistry;
  /** Which node reads which named or inherited attribute. */
  readonly reads: readonly { readonly node: string; readonly attribute: Attribute }[];
  /** Those that its inputs and options are bound to. */
  readonly knobsRead: ReadonlySet<string>;
}

/** Builds each node's IR, which infers its types. A faulty input is reported and takes its default. */
export function buildGraph(
  system: System,
  knobs: Effect['knobs'],
  report: Reporter,
  catalog = CATALOG,
): BuiltGraph {
  const builder = new GraphBuilder(system, knobs, catalog);
  // Sorted, so that the order of nodes in the file decides nothing.
  for (const id of upstreamFirst(system, Object.keys(system.nodes).sort())) {
    builder.build(id, present(own(system.nodes, id), 'a node'), report.at({ node: id }));
  }
  return builder;
}

class GraphBuilder implements BuiltGraph {
  readonly signals = new Map<string, Record<string, Signal>>();
  readonly outputs: BuiltOutput[] = [];
  readonly attributes = new AttributeRegistry();
  readonly reads: { node: string; attribute: Attribute }[] = [];
  readonly knobsRead = new Set<string>();

  constructor(
    private readonly system: System,
    private readonly knobs: Effect['knobs'],
    private readonly catalog: Catalog,
  ) {}

  build(id: string, node: GraphNode, report: Reporter): void {
    const definition = definitionOf(node, this.catalog);
    if (!definition) {
      const fix = suggest(node.kind, [...this.catalog.keys()]);
      report.error('unknown-kind', `The node kind ${quote(node.kind)} is unknown. ${fix}`);
      this.signals.set(id, {});
      return;
    }
    if (definition.problem) {
      const { message, ...place } = definition.problem;
      report.at(place).error('expression', message);
      this.signals.set(id, {});
      return;
    }
    const inputs = this.readInputs(id, node, definition, report);
    const exprs = byPort<Expr>();
    for (const { port, spec, signal } of inputs)
      exprs[port] = turns(spec) ? periodicAngle(signal.expr) : signal.expr;
    const context = this.contextFor(id, this.readOptions(node, definition, report), report);
    const note = (results: Expr[]): void => {
      if (!isTracing()) return;
      const wiredIn = inputs
        .filter(({ port }) => isWire(own(node.in, port) ?? 0))
        .map(({ signal }) => signal.expr);
      noteNode({
        systemId: this.system.id,
        node: id,
        wiredIn,
        results,
        isOutput: definition.role === 'output',
      });
    };
    if (definition.role === 'output') {
      if (definition.stage === 'spawn') checkKnownAtBirth(inputs, report);
      const contribution = definition.build(exprs, context);
      note(exprsOf(contribution));
      this.outputs.push({ id, definition, contribution });
      this.signals.set(id, {});
      return;
    }
    const inherited = inputs.find(({ signal }) => signal.livingSource !== undefined)?.signal.livingSource;
    const built = definition.build(exprs, context);
    const signals = byPort<Signal>();
    for (const port of Object.keys(built)) {
      const expr = built[port] as Expr;
      const { types } = present(definition.outputs[port], 'an output');
      const type = types.find((each) => each === expr.type) ?? types[0];
      signals[port] = {
        expr,
        type,
        livingSource: expr.depends & Depends.life ? (inherited ?? id) : undefined,
      };
    }
    note(Object.values(built));
    this.signals.set(id, signals);
  }

  private readInputs(
    id: string,
    node: GraphNode,
    definition: NodeDefinition,
    report: Reporter,
  ): InputSignal[] {
    for (const port of Object.keys(node.in ?? {})) {
      if (own(definition.inputs, port)) continue;
      const fix = definition.vary
        ? 'Bring it back, or move or remove what is plugged into it.'
        : suggest(port, Object.keys(definition.inputs));
      report.at({ port }).error('unknown-port', `${node.kind} has no input ${quote(port)}. ${fix}`);
    }
    let shared: { port: string; type: ValueType } | undefined;
    return Object.keys(definition.inputs).map((port) => {
      const spec = definition.inputs[port] as ValueSpec;
      const here = report.at({ port });
      const input = own(node.in, port);
      if (input !== undefined && isKnobRef(input)) this.knobsRead.add(input.knob);
      const signal =
        input !== undefined && isWire(input)
          ? (this.follow(input, id, port, spec, here) ?? defaultSignal(spec))
          : settingSignal(resolveSetting(port, input, spec, this.knobs, here));
      if (spec.types.length === 1 || signal.type === 'f32') return { port, spec, signal };
      shared ??= { port, type: signal.type };
      if (typeFits(signal.type, shared.type)) return { port, spec, signal };
      const cause = `"${shared.port}" has the type ${shared.type} but "${port}" has ${signal.type}.`;
      here.error('wrong-type', `${cause} Give both one type, or make one of them a number.`);
      return { port, spec, signal: { type: 'f32', expr: constant('f32', 1) } };
    });
  }

  private follow(
    wire: Wire,
    id: string,
    port: string,
    spec: ValueSpec,
    report: Reporter,
  ): Signal | undefined {
    const from = parseWire(wire);
    const subject = (): string => `"${port}" is wired from ${quote(wire.from)}`;
    const feeder = own(this.system.nodes, from.node);
    if (!feeder) {
      const fix = suggest(from.node, Object.keys(this.system.nodes));
      report.error('unknown-node', `${subject()}, but the system has no node ${quote(from.node)}. ${fix}`);
      return undefined;
    }
    const signals = this.signals.get(from.node);
    if (!signals) {
      report.error(
        'cycle',
        `${subject()}, which needs ${quote(id)} in turn. Remove a wire to break the cycle.`,
      );
      return undefined;
    }
    const signal = own(signals, from.port);
    if (!signal) {
      // A feeder that could not be built has an error of its own.
      const definition = definitionOf(feeder, this.catalog);
      if (!definition || definition.problem) return undefined;
      const sources = Object.keys(signals).map((name) => `${from.node}.${name}`);
      report.error(
        'unknown-port',
        `${subject()}, but ${feeder.kind} has no such output. ${suggest(wire.from, sources)}`,
      );
      return undefined;
    }
    if (fitType(signal.type, spec)) return signal;
    const cause = `"${port}" takes the type ${listTypes(spec)}, but ${quote(wire.from)} gives ${signal.type}.`;
    const widens = signal.type === 'f32' && spec.types[0] !== 'bool';
    const fix = widens ? `Multiply the number by a ${spec.types[0]} first.` : 'Wire in a value of that type.';
    report.error('wrong-type', `${cause} ${fix}`);
    return undefined;
  }

  private readOptions(
    node: GraphNode,
    definition: NodeDefinition,
    report: Reporter,
  ): Record<string, unknown> {
    const options: Record<string, unknown> = {};
    for (const [name, spec] of Object.entries(definition.options)) options[name] = spec.default;
    for (const [name, value] of Object.entries(node.options ?? {})) {
      const spec = own(definition.options, name);
      if (!spec) {
        const fix = suggest(name, Object.keys(definition.options));
        report.error('unknown-option', `${node.kind} has no option ${quote(name)}. ${fix}`);
        continue;
      }
      const knob = spec.editor === 'gradient' ? boundKnob(value) : undefined;
      if (knob !== undefined) {
        this.knobsRead.add(knob);
        options[name] = resolveGradientKnob(name, knob, this.knobs, report) ?? spec.default;
        continue;
      }
      const fix = spec.fixFor(value);
      if (fix === undefined) options[name] = value;
      else report.error('unknown-option', `The option "${name}" cannot be ${quote(value)}. ${fix}`);
    }
    return options;
  }

  private contextFor(id: string, options: Record<string, unknown>, report: Reporter): BuildContext {
    let [draws, searches] = [0, 0];
    const salt = (): Expr => saltFor(this.system.id, id, draws++);
    const noted = (attribute: Attribute): Expr => {
      this.reads.push({ node: id, attribute });
      return read(attribute);
    };
    return {
      options,
      attribute: (name, type) => noted(this.attributes.named(name, type)),
      fromParent: (value, type) => noted(this.attributes.inherited(value, type)),
      warn: (code, message) => report.warning(code, message),
      salt,
      random: () => particleRandom(salt()),
      neighbours: (radiusPx) => neighboursWithin(radiusPx, `search ${searches++} of ${id}`),
      integral: (rate) => {
        if (!(rate.depends & (Depends.life | Depends.time))) return mul(rate, symbol('ageSec'));
        const stored = read({
          key: `integral of ${id}`,
          name: 'integral',
          type: rate.type,
          changes: true,
          rate,
        });
        return sub(stored, mul(rate, symbol('behindSec')));
      },
    };
  }
}

/** An expression's author names its ports, and may call one `__proto__`. */
const byPort = <T>(): Record<string, T> => Object.create(null) as Record<string, T>;

/** An angle with a limit is a width, which does not come round again. */
const turns = ({ unit, max }: ValueSpec): boolean => unit === 'rad' && max === undefined;

const settingSignal = ({ type, source }: ReturnType<typeof resolveSetting>): Signal => ({
  type,
  expr: tweakable(type, source),
});
const defaultSignal = (spec: ValueSpec): Signal => settingSignal(resolveDefault(spec));

function checkKnownAtBirth(inputs: readonly InputSignal[], report: Reporter): void {
  for (const { port, signal } of inputs) {
    const { livingSource } = signal;
    if (livingSource === undefined) continue;
    const cause = `"${port}" is set in the spawn stage, but ${quote(livingSource)} has a value only after birth.`;
    report.at({ port }).error('wrong-stage', `${cause} Use a shape, a random value or a knob here.`);
  }
}
