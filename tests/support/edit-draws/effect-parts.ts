import { specAt, type ValueAddress } from '#shared/document/address';
import { allGraphs, allNodes, subgraphId, usedName } from '#shared/document/graphs';
import { type Effect, isWire } from '#shared/document/schema';
import { EMITTER_SETTINGS, GLOW_SETTINGS, SPRITE_SETTINGS } from '#shared/document/settings';
import { valueKnob } from '#shared/document/value-knob';
import type { ValueType } from '#shared/document/values';
import { definitionIn } from '#shared/nodes/subgraphs';
import type { Draw } from './draw';

/** Picks the parts of an effect that a command can be aimed at. */
export class EffectParts {
  constructor(
    readonly effect: Effect,
    private readonly draw: Draw,
  ) {}

  get systemIds() {
    return this.effect.systems.map(({ id }) => id);
  }

  system() {
    return this.draw.one(this.systemIds);
  }

  graph() {
    return this.draw.one(allGraphs(this.effect));
  }

  /** A graph's id, and some of its nodes and notes. */
  selection() {
    const [id, { nodes, notes = {} }] = this.graph();
    const noteIds = Object.keys(notes).filter(() => this.draw.flag());
    return [id, this.draw.some(Object.keys(nodes)), noteIds] as const;
  }

  note() {
    const all = allGraphs(this.effect).flatMap(([id, { notes = {} }]) =>
      Object.keys(notes).map((note) => [id, note] as const),
    );
    return this.draw.one(all);
  }

  /** Every input, output or option of every node. */
  members(side: 'inputs' | 'outputs' | 'options') {
    return allNodes(this.effect).flatMap(({ system, id, node }) =>
      Object.entries(definitionIn(this.effect, system, node)?.[side] ?? {}).map(([name, spec]) => ({
        address: { system, node: id, port: name },
        given: node.in?.[name],
        spec,
      })),
    );
  }

  port(side: 'inputs' | 'outputs', graphId?: string) {
    const all = this.members(side).map(({ address }) => address);
    return this.draw.one(all.filter(({ system }) => system === (graphId ?? system)));
  }

  wiredInput() {
    return this.draw.one(this.members('inputs').filter(({ given }) => given && isWire(given))).address;
  }

  option(editor?: string) {
    const all = this.members('options').filter(({ spec }) => spec.editor === (editor ?? spec.editor));
    const { address, spec } = this.draw.one(all);
    return { system: address.system, node: address.node, option: address.port, spec };
  }

  value(): ValueAddress {
    const { draw } = this;
    return draw.one([
      () => this.port('inputs'),
      () => this.port('inputs'),
      () => ({ system: this.system(), emitter: draw.key(EMITTER_SETTINGS) }),
      () => ({ system: this.system(), sprite: draw.key(SPRITE_SETTINGS) }),
      () => ({ glow: draw.key(GLOW_SETTINGS) }),
    ])();
  }

  literal(type: ValueType) {
    const { draw } = this;
    return {
      f32: draw.number(),
      vec2: draw.point(),
      vec4: [...draw.point(), ...draw.point()],
      color: draw.one(['#ff8800', [2, 1, 0, 0.5]]),
      bool: draw.flag(),
    }[type];
  }

  literalFor(address: ValueAddress) {
    return this.literal(this.draw.one(specAt(this.effect, address)?.types));
  }

  knob(kind: 'value' | 'gradient' = 'value') {
    const { knobs = {} } = this.effect;
    return this.draw.one(Object.keys(knobs).filter((name) => !valueKnob(knobs, name) === (kind !== 'value')));
  }

  /** A knob's name, and the time of one of its keys. */
  key() {
    const all = Object.entries(this.effect.knobs ?? {}).flatMap(([name, { keys = [] }]) =>
      keys.map(({ time }) => [name, time] as const),
    );
    return this.draw.one(all);
  }

  /** A graph's id, and that of a use of a subgraph in it. */
  use() {
    const { system, id } = this.draw.one(allNodes(this.effect).filter(({ node }) => usedName(node)));
    return [system, id] as const;
  }

  /** A subgraph's name, and a port of a node inside it. */
  innerPort(side: 'inputs' | 'outputs') {
    const name = this.draw.key(this.effect.subgraphs);
    return [name, this.port(side, subgraphId(name))] as const;
  }

  subgraphPort() {
    const all = Object.entries(this.effect.subgraphs ?? {}).flatMap(([subgraph, graph]) =>
      (['inputs', 'outputs'] as const).flatMap((side) =>
        (graph[side] ?? []).map(({ name }) => ({ subgraph, side, port: name })),
      ),
    );
    return this.draw.one(all);
  }
}
