import { type BakeSettings, resized } from '../bake/bake-settings';
import { diskKey, stemOfPath } from '../file-names';
import { InputError } from '../input-error';
import { own, present } from '../lookup';
import { figure, quote } from '../messages';
import { checkFields } from './check-fields';
import { defaultPattern, fillPattern, type Variant } from './clip-names';
import {
  type ClipSettings,
  type KnobValues,
  type Pack,
  PACK_LIMITS,
  type PackEntry,
  type Variants,
} from './pack';

export const DEFAULT_SEED = 1;

/** One clip that a pack asks for. */
export interface PlannedClip {
  readonly name: string;
  /** Into the pack's `effects`. */
  readonly entry: number;
  readonly file: string;
  readonly variant: Variant;
  readonly seed: number;
  readonly knobs: KnobValues;
  readonly settings: BakeSettings;
}

/** An entry cannot unset a default, so its own budget frees the size where it would have nothing left to choose. */
export function inheritedBy(entry: ClipSettings, { defaults = {} }: Pick<Pack, 'defaults'>): ClipSettings {
  const hasBudget = Boolean(entry.budget?.pageSize ?? entry.budget?.memoryMiB);
  const hasCount = [entry, defaults].some(({ frames, fps }) => (frames ?? fps) !== undefined);
  return hasBudget && hasCount ? { ...defaults, size: undefined } : defaults;
}

/** An entry with the pack's defaults filled in: knob by knob, and list by list of its variants. */
export function withDefaults(entry: PackEntry, pack: Pick<Pack, 'defaults'>): PackEntry {
  const defaults = inheritedBy(entry, pack);
  const given = Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== undefined));
  return {
    ...defaults,
    ...given,
    file: entry.file,
    knobs: { ...defaults.knobs, ...entry.knobs },
    variants: { ...defaults.variants, ...entry.variants },
  };
}

type Axis = readonly Partial<Variant>[];

/** Those that change the effect come first, so that clips which share a compiled effect follow each other. */
function axesOf({ rows = {}, knobs = {}, seeds = [], scales = [] }: Variants = {}): Axis[] {
  return [
    Object.keys(rows).map((row) => ({ row })),
    ...Object.entries(knobs).map(([knob, values]) => values.map((value) => ({ knobs: { [knob]: value } }))),
    seeds.map((seed) => ({ seed })),
    scales.map((scale) => ({ scale })),
  ].filter((axis) => axis.length > 0);
}

const countOf = (axes: readonly Axis[]): number => axes.reduce((product, axis) => product * axis.length, 1);

/** The last axis changes fastest. */
function multiplyOut(axes: readonly Axis[]): Variant[] {
  const count = countOf(axes);
  return Array.from({ length: count }, (_, index) => {
    const [variant, knobs] = [{}, {}];
    let stride = count;
    for (const axis of axes) {
      stride /= axis.length;
      const step = present(axis[Math.floor(index / stride) % axis.length], 'a step of an axis');
      Object.assign(variant, step);
      Object.assign(knobs, step.knobs);
    }
    return { ...variant, knobs };
  });
}

/** Every clip gets a copy of its knobs' values, so a short file can ask for very many. */
export function checkKnobValues(pack: Pack): void {
  const sizeOf = (named: object = {}): number => Object.keys(named).length;
  let [allClips, total] = [0, 0];
  for (const entry of pack.effects) {
    const { knobs, variants = {} } = withDefaults(entry, pack);
    const clips = countOf(axesOf(variants));
    allClips += clips;
    // The limit on clips refuses it, with a better reason.
    if (allClips > PACK_LIMITS.clips) return;
    const inRow = Object.values(variants.rows ?? {}).reduce((most, row) => Math.max(most, sizeOf(row)), 0);
    total += clips * (sizeOf(knobs) + inRow + sizeOf(variants.knobs));
    if (total <= PACK_LIMITS.knobValues) continue;
    throw new InputError(
      `its clips set ${figure(total)} values of knobs by ${quote(entry.file)}, and the limit is ${figure(PACK_LIMITS.knobValues)}`,
    );
  }
}

/** A budget is spent on the largest scale, which the others then follow. */
function scaled(settings: BakeSettings, scale: number, largest: number): BakeSettings {
  const { budget, size, zoom } = settings;
  const base = budget?.pageSize || budget?.memoryMiB ? largest : 1;
  return {
    ...settings,
    ...(base !== 1 && { size: size && resized(size, base), zoom: zoom && zoom * base }),
    ...(scale !== base && { resize: scale / base }),
  };
}

function clipsOf(filled: PackEntry, entry: number): PlannedClip[] {
  const {
    file,
    name = stemOfPath(file),
    pattern,
    seed = DEFAULT_SEED,
    knobs,
    variants,
    ...settings
  } = filled;
  const largest = (variants?.scales ?? []).reduce((most, scale) => Math.max(most, scale), 1);
  return multiplyOut(axesOf(variants)).map((variant) => ({
    name: fillPattern(pattern ?? defaultPattern(variant), name, { seed, ...variant }),
    entry,
    file,
    variant,
    seed: variant.seed ?? seed,
    knobs: { ...knobs, ...own(variants?.rows, variant.row ?? ''), ...variant.knobs },
    settings: scaled(settings, variant.scale ?? 1, largest),
  }));
}

/** Letter case does not count, as on most disks. */
function refuseClashes(clips: readonly PlannedClip[]): void {
  const named = new Map<string, PlannedClip>();
  for (const clip of clips) {
    const other = named.get(diskKey(clip.name));
    named.set(diskKey(clip.name), clip);
    if (!other) continue;
    const [whose, fix] =
      other.entry === clip.entry
        ? [
            `two variants of ${quote(clip.file)}`,
            'Remove a repeated value, or use a "pattern" that tells them apart.',
          ]
        : [`${quote(other.file)} and ${quote(clip.file)}`, 'Give one of them another "name".'];
    throw new InputError(`the names clash: ${whose} would both be the clip ${quote(clip.name)}. ${fix}`);
  }
}

/** All the clips of a pack, in its order. It reads no effect, and throws an InputError for a fault of the pack. */
export function listClips(pack: Pack): PlannedClip[] {
  checkFields(pack);
  checkKnobValues(pack);
  let count = 0;
  for (const entry of pack.effects) {
    const { file, variants } = withDefaults(entry, pack);
    count += countOf(axesOf(variants));
    if (count <= PACK_LIMITS.clips) continue;
    throw new InputError(
      `its variants multiply out to ${figure(count)} clips by ${quote(file)}, and the limit is ${figure(PACK_LIMITS.clips)}`,
    );
  }
  const clips = pack.effects.flatMap((entry, index) => clipsOf(withDefaults(entry, pack), index));
  refuseClashes(clips);
  return clips;
}
