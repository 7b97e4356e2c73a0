import type { Effect } from '../document/schema';
import {
  DEFAULT_BLEND,
  DEFAULT_CAPACITY,
  DEFAULT_LIGHT,
  DEFAULT_ON_TOP,
  SPRITE_DEFAULTS,
} from '../document/settings';
import { constant, type Expr, tweakable } from '../ir/expr';
import { add } from '../ir/ops';
import { own, present } from '../lookup';
import type { Parts } from './analyse';
import { gatherBehaviour } from './behaviour';
import { clockUsesOf } from './clock-uses';
import { emitJs } from './emit-js';
import { printWgsl, wgslModule } from './emit-wgsl';
import { TableBuilder } from './hoist';
import { buildKernels, type Kernel } from './kernel';
import { describeLife, largestValue } from './largest-value';
import { describeLasting, LASTING_SEC } from './lasting';
import { layOut, type ParticleLayout } from './layout';
import { type Design, type Lowered, lowerSystem } from './lower-system';
import { planSurveys } from './neighbours';
import type { EffectProgram, StageProgram, SystemProgram } from './program';
import { resolveMasks } from './resolve-masks';
import { frameChoiceOf } from './resolve-sprite';
import { historyLayout, rungsFor } from './ribbon-layout';
import { type Source, untouchedSystems } from './untouched-systems';
import { printLayout } from './wgsl-structs';
import type { WorkAllowance } from './work-allowance';

function designOf({ system, emitter, sprite, graph }: Parts): Design {
  const { position } = emitter.settings;
  return {
    behaviour: gatherBehaviour(graph, system.emitter?.space === 'local'),
    sprite,
    offset: position ? tweakable('vec2', position) : constant('vec2', 0),
  };
}

/** Lowers and prints each system, but for those that `earlier` can lend. */
export function compileSystems(
  source: Source,
  parts: readonly Parts[],
  parents: readonly (number | undefined)[],
  stepOrder: readonly number[],
  earlier: EffectProgram | undefined,
  allowance: WorkAllowance,
): SystemProgram[] {
  const { effect } = source;
  const kept = untouchedSystems(source, parents, earlier);
  const designs = parts.map((each, index) => (kept[index] ? undefined : designOf(each)));
  const readByChildren = parts.map((): Expr[] => []);
  const lowered: Lowered[] = [];
  // Children first, because what they read from a parent decides what it has to store.
  for (const index of stepOrder.toReversed()) {
    if (kept[index]) continue;
    const parent = parents[index] ?? -1;
    const each = allowance.spend(present(parts[index], 'a system').system.id, () =>
      lowerSystem(present(designs[index], 'a system'), designs[parent], readByChildren[index] ?? []),
    );
    readByChildren[parent]?.push(...(each.event?.values() ?? []));
    lowered[index] = each;
  }
  const layouts = lowered.map(({ spawn, ribbon }) => ({
    ...layOut([...spawn.keys()]),
    history: historyLayout(ribbon?.points ?? 0),
  }));

  const compileSystem = ({ system, emitter, graph, liveNodes }: Parts, index: number): SystemProgram => {
    const { behaviour } = present(designs[index], 'a system');
    const parent = parents[index];
    const layout = present(layouts[index], 'a layout');
    const textureName = system.sprite?.texture;
    const texture = textureName === undefined ? undefined : own(effect.textures, textureName);
    const { trigger, count } = behaviour.descent;
    const lifeSec = add(behaviour.lifeSec, behaviour.one('ribbonSec') ?? 0);
    const longestLifeSec = largestValue(lifeSec, effect.knobs);
    return {
      id: system.id,
      capacity: system.capacity ?? DEFAULT_CAPACITY,
      blend: system.blend ?? DEFAULT_BLEND,
      light: effect.light ?? DEFAULT_LIGHT,
      onTop: system.onTop ?? DEFAULT_ON_TOP,
      texture,
      frames: frameChoiceOf(system.sprite, texture),
      filter: system.sprite?.filter ?? SPRITE_DEFAULTS.filter,
      emitter,
      ...(behaviour.isLocal && { isLocal: true }),
      parent:
        parent === undefined
          ? undefined
          : { index: parent, trigger, mostChildren: largestValue(count, effect.knobs) },
      ...printSystem(
        present(lowered[index], 'a system'),
        layout,
        layouts[parent ?? -1],
        effect,
        earlier?.systems[index],
      ),
      liveNodes,
      clockUses: clockUsesOf(graph, effect.knobs),
      longestLifeSec,
      ...(longestLifeSec >= LASTING_SEC && { lasting: describeLasting(graph) }),
      life: describeLife(lifeSec),
      kills: behaviour.all('kill').length > 0,
    };
  };
  return parts.map((each, index) => {
    const system = kept[index] ?? allowance.spend(each.system.id, () => compileSystem(each, index));
    const before = earlier?.systems[index];
    return allowance.settle(system, before?.js === system.js ? before : undefined);
  });
}

function printSystem(
  lowered: Lowered,
  layout: ParticleLayout,
  parentLayout: ParticleLayout | undefined,
  effect: Effect,
  earlier: SystemProgram | undefined,
): Pick<
  SystemProgram,
  | 'layout'
  | 'birth'
  | 'sprite'
  | 'rampStart'
  | 'ribbon'
  | 'knobRows'
  | 'table'
  | 'masks'
  | 'stages'
  | 'layoutWgsl'
  | 'wgsl'
  | 'js'
> {
  const table = new TableBuilder();
  const kernels = buildKernels(lowered, layout, parentLayout, table);
  const { spawn, update, catchUp, look, event, ribbon } = kernels;
  const surveying = planSurveys(lowered, layout, table);
  const printed = new Map(Object.values(kernels).map((kernel) => [kernel, printWgsl(kernel)]));
  const wgsl = wgslModule([...printed.values()]);
  const isAsBefore =
    earlier?.wgsl === wgsl && earlier.layout.history.strideWords === layout.history.strideWords;
  const stage = (kernel: Kernel, ...more: Kernel[]): StageProgram => ({
    values: kernel.values,
    wgsl: wgslModule([kernel, ...more].map((each) => present(printed.get(each), 'a kernel'))),
  });
  return {
    layout,
    layoutWgsl: printLayout(layout),
    birth: spawn.birth,
    sprite: look.sprite,
    rampStart: lowered.ramp && table.startOf(lowered.ramp),
    ribbon: ribbon &&
      lowered.ribbon && {
        layout: ribbon.sprite,
        rungs: rungsFor(lowered.ribbon.segments),
        isTextured: lowered.ribbon.isTextured,
      },
    knobRows: table.knobRows,
    table: table.finish(),
    masks: resolveMasks(table.masks, effect),
    stages: {
      spawn: stage(spawn),
      update: stage(update, catchUp),
      look: stage(look),
      ...(event && { event: stage(event) }),
      ...(ribbon && { ribbon: stage(ribbon) }),
      ...surveying,
    },
    wgsl,
    js: isAsBefore ? earlier.js : emitJs(Object.values(kernels)),
  };
}
