import { passingPorts } from '../../compiler/bypass';
import { type GraphNode, type Input, isKnobRef, isWire, type Wire } from '../../document/schema';
import { type Literal, literalType, type ValueType } from '../../document/values';
import { postorder } from '../../ir/traverse';
import { own, present } from '../../lookup';
import { listed, quote } from '../../messages';
import { definitionOf } from '../../nodes/catalog';
import { GraphDraft, nodeIdOf } from '../graph-draft';
import type { Say } from '../remarks';
import { cutUnbornReads, isIdleAmong, remarkOnDraws, workingOutputs } from './graph-rules';
import type { Site, SystemFacts } from './kind';
import type { Knobs } from './knobs';
import { nameFor } from './node-names';
import type { SourceNode } from './project';
import { called, converts, runningSources, type Vertex } from './wiring';

export interface WrittenGraph {
  readonly nodes: Record<string, GraphNode>;
  /** The ids of our nodes, by the id of the one in Pylinka that they stand for. */
  readonly ids: ReadonlyMap<string, readonly string[]>;
}

interface Setting {
  readonly facts: SystemFacts;
  readonly isChild: boolean;
  readonly knobs: Knobs;
  readonly say: Say;
}

/** Writes a system's nodes as Pylinka runs them, and then the muted ones as bypassed. */
export function writeGraph(vertices: readonly Vertex[], setting: Setting): WrittenGraph {
  cutUnbornReads(vertices, setting.say);
  const outputs = workingOutputs(vertices, setting.isChild, setting.say);
  remarkOnDraws(outputs, setting.say);
  const writer = new GraphWriter(outputs, setting);
  for (const vertex of vertices) writer.write(vertex);
  for (const vertex of vertices) writer.rewireMuted(vertex);
  return writer.finish();
}

class GraphWriter {
  private readonly draft = new GraphDraft();
  private readonly results = new Map<Vertex, Input>();
  private readonly added = new Map<Vertex, Wire[]>();
  private readonly inWorld: SourceNode[] = [];
  private readonly outputNodes: readonly SourceNode[];

  constructor(
    private readonly outputs: readonly Vertex[],
    private readonly setting: Setting,
  ) {
    this.outputNodes = outputs.map(({ node }) => node);
  }

  write(vertex: Vertex): void {
    const { node, kind } = vertex;
    const unread = new Set(Object.keys(node.structural));
    const site = this.siteOf(vertex, unread);
    const inputs = Object.entries(kind.inputs).map(
      ([port, usual]) => [port, this.inputOf(vertex, port, usual, site)] as const,
    );
    const result = kind.write(Object.fromEntries(inputs), site);
    if (result !== undefined) this.results.set(vertex, result);

    const ports = Object.keys({ ...node.values, ...node.knobBindings });
    for (const port of ports.filter((each) => !Object.hasOwn(kind.inputs, each)))
      site.say(`has no input ${quote(port)}, so its value is left out.`);
    for (const name of unread) site.say(`has no option ${quote(name)}, so that is left out.`);
    if (vertex.isMuted && !this.added.has(vertex))
      this.setting.say(`The muted node ${called(node)} is left out.`);
  }

  /** A bypassed node hands on an input, and leaves our own default. So its wire stays only where that changes nothing. */
  rewireMuted(reader: Vertex): void {
    for (const [port, source] of reader.isMuted ? [] : reader.sources) {
      const [wire, target] = [this.results.get(source), this.results.get(reader)];
      if (!source.isMuted || wire === undefined || !isWire(wire)) continue;
      const [muted, node] = [
        this.draft.node(wire),
        this.added.has(reader) ? this.nodeBehind(target) : undefined,
      ];
      const types = own(definitionOf(node)?.inputs, port)?.types ?? [];
      const fits = source.kind.gives === literalType(present(own(reader.kind.inputs, port), 'a default'));
      const handsOn = passingPorts(muted).some((each) =>
        [own(muted.in, each) ?? 0].some((input) => isWire(input) || isKnobRef(input)),
      );
      const keepsDefault = types.length === 1 || (types.length > 1 && !muted.kind.startsWith('field.'));
      const isSamePort = node?.kind === reader.node.kind && own(node.in, port) === undefined;
      if (node && isSamePort && fits && keepsDefault && !handsOn) node.in = { ...node.in, [port]: wire };
      else
        this.setting.say(
          `The muted node ${called(source.node)} is no longer wired into ${quote(port)} of ${called(reader.node)}, which keeps its own value.`,
        );
    }
  }

  finish(): WrittenGraph {
    if (this.inWorld.length > 0)
      this.setting.say(
        `World positions are kept as written in ${listed(this.inWorld.map(called))}, with the emitter at the origin. ` +
          "In Pylinka's preview the origin is the top left corner.",
      );
    return {
      nodes: this.draft.finish([...this.added.values()].flat()),
      ids: new Map([...this.added].map(([{ node }, wires]) => [node.id, wires.map(nodeIdOf)])),
    };
  }

  private nodeBehind(input: Input | undefined): GraphNode | undefined {
    return input !== undefined && isWire(input) ? this.draft.node(input) : undefined;
  }

  /** A running node sees nothing of a muted one. */
  private sourceOf(vertex: Vertex, port: string): Vertex | undefined {
    const source = vertex.sources.get(port);
    return source?.isMuted && !vertex.isMuted ? undefined : source;
  }

  /** An input takes its edge, or else its knob, or else its literal. */
  private inputOf(vertex: Vertex, port: string, usual: Literal, site: Site): Input {
    const wanted = present(literalType(usual), "a port's type");
    const source = this.sourceOf(vertex, port);
    const wired = source && this.results.get(source);
    if (wired !== undefined) return widened(wired, source?.kind.gives, wanted, site);

    const bound = own(vertex.node.knobBindings, port);
    const named = bound === undefined ? undefined : this.setting.knobs.get(bound);
    if (named && converts(named.knob.type, wanted))
      return widened({ knob: named.name }, named.knob.type, wanted, site);
    if (bound !== undefined)
      site.say(
        `keeps its own ${quote(port)}, as the knob ${quote(named?.name ?? bound)} is missing or of another type.`,
      );

    const literal = own(vertex.node.values, port) ?? usual;
    if (converts(literalType(literal), wanted)) return widened(literal, literalType(literal), wanted, site);
    site.say(`has its default for ${quote(port)}, as ${quote(literal)} is of another type.`);
    return usual;
  }

  private siteOf(vertex: Vertex, unread: Set<string>): Site {
    const { node } = vertex;
    const isIdle = isIdleAmong(vertex, this.outputs);
    const say: Say = (rest) => (isIdle ? undefined : this.setting.say(`The node ${called(node)} ${rest}`));
    const option = (name: string): string | undefined => {
      unread.delete(name);
      return own(node.structural, name);
    };
    return {
      node,
      isIdle,
      say,
      option,
      system: this.setting.facts,
      outputs: this.outputNodes,
      readers: vertex.readers.filter(({ isMuted }) => !isMuted).map((reader) => reader.node),
      add: (kind, inputs, options, id = nameFor(vertex)) => {
        const wire = this.draft.add(id, kind, inputs, options);
        if (isIdle) this.draft.node(wire).bypass = true;
        this.added.set(vertex, [...(this.added.get(vertex) ?? []), wire]);
        return wire;
      },
      written: (from) =>
        typeof from === 'object' && 'kind' in from
          ? [...this.added.values()]
              .flat()
              .map((wire) => this.draft.node(wire))
              .find(({ kind, bypass }) => kind === from.kind && !bypass)
          : this.nodeBehind(from),
      sourceOf: (port) => this.sourceOf(vertex, port)?.node,
      isOnlyReader: (port) => this.sourceOf(vertex, port)?.readers.length === 1,
      reads: (kind) => postorder([vertex], runningSources).some((each) => each.node.kind === kind),
      valueOf: (input) => {
        if (isWire(input)) return undefined;
        return isKnobRef(input)
          ? [...this.setting.knobs.values()].find(({ name }) => name === input.knob)?.knob.value
          : input;
      },
      choice: (name, choices) => {
        const given = option(name) ?? choices[0];
        const chosen = choices.find((each) => each === given);
        if (!chosen) say(`has ${quote(choices[0])} for its ${quote(name)}, as ${quote(given)} is not known.`);
        return chosen ?? choices[0];
      },
      usesWorld: () => void (isIdle || this.inWorld.push(node)),
    };
  }
}

/** No input of Pylinka's is a vec4, so a number can only widen to a vec2. */
function widened(input: Input, given: ValueType | undefined, wanted: ValueType, site: Site): Input {
  if (given !== 'f32' || wanted !== 'vec2') return input;
  return typeof input === 'number'
    ? [input, input]
    : site.add('math.make', { x: input, y: input }, {}, 'splat');
}
