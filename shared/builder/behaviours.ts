import { InputError } from '../input-error';
import { quote, suggest } from '../messages';
import { goOnAs } from '../runtime/become';
import type { Instance } from '../runtime/instance';
import { type Origin, originOf } from './compile';
import type { ForceFunction } from './force-functions';
import { LiveGraph } from './live-graph';
import { type Node, specOf } from './node';
import { recompile, type Variation } from './recompile';

/** A field, a solid or another output of the update stage. On the CPU back end, also a function. */
export type Behaviour = Node | ForceFunction;

export interface BehaviourOptions {
  /** The id of one system. Without it, all of them. */
  readonly system?: string;
}

export interface AddOptions extends BehaviourOptions {
  /** Hears of a function that threw, which is not called again. Without it, that is an unhandled rejection. */
  readonly onError?: (error: unknown) => void;
}

interface LiveSystem extends Variation {
  readonly id: string;
  readonly graph: LiveGraph;
}

function rethrow(error: unknown): never {
  throw error;
}

function holds({ graph, pushers }: LiveSystem, behaviour: Behaviour | string): boolean {
  if (typeof behaviour === 'function')
    return pushers.some(({ push, hasThrown }) => push === behaviour && !hasThrown);
  return graph.actorsOf(typeof behaviour === 'string' ? behaviour : specOf(behaviour)).length > 0;
}

function without(system: LiveSystem, behaviour: Behaviour | string): LiveSystem {
  if (!holds(system, behaviour)) return system;
  if (typeof behaviour === 'function')
    return { ...system, pushers: system.pushers.filter(({ push }) => push !== behaviour) };
  const graph = system.graph.without(typeof behaviour === 'string' ? behaviour : specOf(behaviour));
  return { ...system, graph, isEdited: true };
}

/**
 * Changes what acts on one instance's particles while it plays. Changes take effect in the order asked, each when
 * its promise resolves. Until then the instance plays as it was, and so it does if the promise rejects.
 */
export class Behaviours {
  private systems: readonly LiveSystem[];
  private lastChange: Promise<unknown> = Promise.resolve();

  /** @internal */
  constructor(
    private readonly instance: Instance<object>,
    private readonly origin: Origin,
  ) {
    const { effect, vocabulary, placements } = origin;
    this.systems = effect.systems.map(({ id, nodes }) => ({
      id,
      graph: new LiveGraph(vocabulary.nodes, nodes, placements.get(id)),
      pushers: [],
      isEdited: false,
    }));
  }

  /** A behaviour that it has already is not added twice. */
  async add(behaviour: Behaviour, { onError = rethrow, ...where }: AddOptions = {}): Promise<void> {
    if (typeof behaviour === 'function' && this.instance.effect.stage.backend.kind === 'gpu') {
      throw new InputError(
        'A function cannot run on the GPU. Make it a node with defineNode or "math.expression", ' +
          'or create the runtime with { backend: "cpu" }.',
      );
    }
    await this.change(where, (system) => {
      if (holds(system, behaviour)) return system;
      if (typeof behaviour !== 'function')
        return { ...system, graph: system.graph.with(specOf(behaviour)), isEdited: true };
      const others = system.pushers.filter(({ hasThrown }) => !hasThrown);
      return {
        ...system,
        pushers: [...others, { push: behaviour, onError, hasThrown: false }],
        isEdited: true,
      };
    });
  }

  /** Takes one that was added, one that the effect was built with, or a node's id. Says whether it was there. */
  remove(behaviour: Behaviour | string, where: BehaviourOptions = {}): Promise<boolean> {
    return this.change(where, (system) => without(system, behaviour));
  }

  /** Whether it acts now, in any of the systems. */
  has(behaviour: Behaviour | string, where: BehaviourOptions = {}): boolean {
    return this.chosen(where).some((system) => holds(system, behaviour));
  }

  private chosen({ system }: BehaviourOptions): readonly LiveSystem[] {
    const ids = this.systems.map(({ id }) => id);
    if (system === undefined) return this.systems;
    if (ids.includes(system)) return this.systems.filter(({ id }) => id === system);
    throw new InputError(`The effect has no system ${quote(system)}. ${suggest(system, ids)}`);
  }

  private change(where: BehaviourOptions, edit: (system: LiveSystem) => LiveSystem): Promise<boolean> {
    const change = this.lastChange.then(() => {
      const chosen = this.chosen(where);
      return this.install(this.systems.map((system) => (chosen.includes(system) ? edit(system) : system)));
    });
    this.lastChange = change.catch(() => undefined);
    return change;
  }

  private async install(systems: readonly LiveSystem[]): Promise<boolean> {
    const { instance } = this;
    if (instance.isDestroyed || systems.every((system, index) => system === this.systems[index]))
      return false;
    const prepared = await recompile(this.origin, systems, instance.effect.stage.backend);
    // After a morph, this graph is no longer the instance's.
    if (instance.isDestroyed || known.get(instance.playback) !== this) return false;
    goOnAs(instance.playback, prepared, instance.playback.overrides);
    instance.belongTo(instance.effect);
    this.systems = systems;
    return true;
  }
}

const known = new WeakMap<object, Behaviours>();

/** The same object each time, until a morph. The instance's effect must come from `compile`. */
export function behavioursOf<Knobs extends object>(played: Instance<Knobs>): Behaviours {
  const instance = played as Instance<object>;
  const earlier = known.get(instance.playback);
  if (earlier) return earlier;
  const origin = originOf(instance.playback.effect);
  if (!origin) {
    throw new InputError(
      `The effect "${instance.effect.name}" was compiled ahead of time, and has no graph to change. ` +
        'Give its .sparkloom text to compile(), and play that.',
    );
  }
  const behaviours = new Behaviours(instance, origin);
  known.set(instance.playback, behaviours);
  return behaviours;
}
