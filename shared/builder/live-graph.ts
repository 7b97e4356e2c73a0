import { feedersOf, upstreamFirst } from '../compiler/node-order';
import type { Graph } from '../document/schema';
import { InputError } from '../input-error';
import { own } from '../lookup';
import type { Catalog } from '../nodes/catalog';
import { feedOf } from '../nodes/feeds';
import { GraphWriter } from './graph-writer';
import type { NodeSpec } from './node';

/** A system's nodes as one instance has them. An edit gives another, and leaves this one as it was. */
export class LiveGraph implements Graph {
  constructor(
    private readonly catalog: Catalog,
    readonly nodes: Graph['nodes'],
    private readonly ids: ReadonlyMap<NodeSpec, string> = new Map(),
  ) {}

  /** The outputs through which a node acts in each step: itself, or those that it is wired straight into. */
  actorsOf(node: NodeSpec | string): string[] {
    const id = typeof node === 'string' ? node : this.ids.get(node);
    return Object.entries(this.nodes)
      .filter(([, { kind }]) => this.actsInStep(kind))
      .filter(([each, output]) => each === id || feedersOf(output, this).some((feeder) => feeder === id))
      .map(([each]) => each);
  }

  with(spec: NodeSpec): LiveGraph {
    if (!this.actsInStep(spec.kind) && !this.actsInStep(feedOf(spec.kind, this.catalog)?.output)) {
      const cause = this.catalog.has(spec.kind)
        ? 'does not act in each step'
        : "is unknown to this effect's builder";
      throw new InputError(
        `${spec.kind} ${cause}. A behaviour is a field, a solid, or another output of the update stage.`,
      );
    }
    if (this.actorsOf(spec).length > 0) return this;
    const writer = new GraphWriter(this.catalog, this.nodes, this.ids);
    writer.add(spec);
    return new LiveGraph(this.catalog, writer.finish([]), writer.ids);
  }

  /** What only fed it goes too, so that adding and removing leaves nothing behind. */
  without(node: NodeSpec | string): LiveGraph {
    const actors = this.actorsOf(node);
    if (actors.length === 0) return this;
    const doubtful = new Set(upstreamFirst(this, actors));
    // A use of a subgraph is not in the catalog, and may hold outputs of its own.
    const roots = Object.keys(this.nodes).filter(
      (id) => !doubtful.has(id) || !this.catalog.has(own(this.nodes, id)?.kind ?? ''),
    );
    const kept = new Set(upstreamFirst(this, roots));
    return new LiveGraph(
      this.catalog,
      Object.fromEntries(Object.entries(this.nodes).filter(([id]) => kept.has(id))),
      new Map([...this.ids].filter(([, id]) => kept.has(id))),
    );
  }

  private actsInStep(kind = ''): boolean {
    const definition = this.catalog.get(kind);
    return definition?.role === 'output' && definition.stage === 'update';
  }
}
