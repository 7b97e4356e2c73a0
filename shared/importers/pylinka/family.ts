import { clamp } from '../../clamp';
import { LIMITS } from '../../document/limits';
import { DEFAULT_CAPACITY } from '../../document/settings';
import { InputError } from '../../input-error';
import { own } from '../../lookup';
import { figure, quote } from '../../messages';
import type { Say } from '../remarks';
import type { Project, SourceNode, SourceSystem } from './project';

const CHILDREN_PER_DEATH = { usual: 8, most: 64 };

/** The system whose deaths give birth to this one's particles. With a disabled parent, it runs by itself. */
export function parentOf(system: SourceSystem, { subEmitters, systems }: Project): SourceSystem | undefined {
  const parentId = own(subEmitters, system.id);
  return system.enabled ? systems.find(({ id, enabled }) => id === parentId && enabled) : undefined;
}

/** The `max` of a death burst. */
export function mostChildren({ structural }: SourceNode): number {
  const given = Math.floor(parseFloat(own(structural, 'max') ?? ''));
  return Number.isNaN(given) ? CHILDREN_PER_DEATH.usual : clamp(given, 1, CHILDREN_PER_DEATH.most);
}

/** A child's own capacity is ignored: it has room for all that its parent's pool can give. */
function poolOf(system: SourceSystem, project: Project, descendants: readonly SourceSystem[] = []): number {
  if (descendants.includes(system))
    throw new InputError(`"subEmitters" makes the system ${quote(system.id)} a child of itself`);
  const parent = parentOf(system, project);
  if (!parent) return Math.floor(system.capacity ?? DEFAULT_CAPACITY);
  const burst = system.graph.nodes.find(
    ({ id, kind }) => kind === 'output.deathBurst' && !project.disabledNodes.includes(id),
  );
  return poolOf(parent, project, [...descendants, system]) * (burst ? mostChildren(burst) : 1);
}

/** In the order of the systems. Where they ask for more than an effect can hold, the largest give way. */
export function capacitiesOf(project: Project, sayOf: (system: SourceSystem) => Say): number[] {
  const pools = project.systems.map((system) => ({ system, asked: poolOf(system, project), given: 0 }));
  let room: number = LIMITS.totalCapacity;
  pools
    .toSorted((a, b) => a.asked - b.asked)
    .forEach((pool, index) => {
      pool.given = Math.min(
        Math.max(pool.asked, 1),
        LIMITS.capacity,
        Math.floor(room / (pools.length - index)),
      );
      room -= pool.given;
      if (pool.given !== pool.asked)
        sayOf(pool.system)(
          `The capacity of ${figure(pool.asked)} is out of range, and is now ${figure(pool.given)}.`,
        );
    });
  return pools.map(({ given }) => given);
}
