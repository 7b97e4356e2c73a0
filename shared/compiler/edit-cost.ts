import { dequal } from 'dequal';
import { cutOf } from '../document/texture-cut';
import { textureFile } from '../document/texture-file';
import type { EffectProgram, SystemProgram } from './program';

export type EditCost = 'none' | 'uniform' | 'rebind' | 'recompile';

/** For each system of `after`, the index of the one in `before` that it continues: its namesake, or its former name. */
export function matchSystems(
  before: readonly Pick<SystemProgram, 'id'>[],
  after: readonly Pick<SystemProgram, 'id'>[],
): (number | undefined)[] {
  const indexes = new Map(before.map(({ id }, index) => [id, index]));
  const kept = new Set(after.map(({ id }) => id));
  return after.map(({ id }, index) => {
    const inSamePlace = before[index];
    return indexes.get(id) ?? (inSamePlace && !kept.has(inSamePlace.id) ? index : undefined);
  });
}

function bindingsOf({
  capacity,
  blend,
  light,
  onTop,
  texture,
  frames,
  filter,
  masks,
}: SystemProgram): unknown {
  const maskImages = masks.map(({ source }) => source);
  return [
    capacity,
    blend,
    light,
    onTop,
    texture && [textureFile(texture), cutOf(texture)],
    frames,
    filter,
    maskImages,
  ];
}

/** The dearest work that an edit needs. No list of edits decides this: the two programs are compared. */
export function editCost(before: EffectProgram, after: EffectProgram): EditCost {
  if (before.systems.length !== after.systems.length) return 'recompile';
  const matches = matchSystems(before.systems, after.systems);
  const anySystem = (differs: (old: SystemProgram, next: SystemProgram) => boolean): boolean =>
    after.systems.some((next, index) => {
      const old = before.systems[matches[index] ?? -1];
      return !old || differs(old, next);
    });
  if (anySystem((old, next) => old.wgsl !== next.wgsl)) return 'recompile';
  if (anySystem((old, next) => !dequal(bindingsOf(old), bindingsOf(next)))) return 'rebind';
  const withoutTextures = ({ systems, knobs, ...rest }: EffectProgram): unknown => ({
    ...rest,
    knobs: Object.fromEntries(Object.entries(knobs).map(([name, knob]) => [name, { ...knob, group: '' }])),
    systems: systems.map((system) => ({ ...system, texture: undefined })),
  });
  return dequal(withoutTextures(before), withoutTextures(after)) ? 'none' : 'uniform';
}
