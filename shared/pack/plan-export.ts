import { clipName } from '../bake/clip';
import type { Drawing } from '../bake/sheets';
import {
  type ClipTargetName,
  EFFECT_TARGET_NAMES,
  TARGET_NAMES,
  type TargetName,
} from '../bake/targets/names';
import type { BakedPack, ClipTarget, Output, PackHeading, Target, TargetPlan } from '../bake/targets/target';
import { refusalOf } from '../input-error';
import { present } from '../lookup';
import { type ClipStore, hasSheetsFor, type StoredClip } from './clip-store';
import { CONTACT_SHEET_DRAWING, contactSheet } from './contact-sheet';
import type { EffectTarget } from './effect-target';
import type { PackJob } from './job';
import type { ManifestClip, ManifestEffect } from './manifest';
import type { PlannedOutput } from './outputs';
import { DEFAULT_PAGE_PX } from './pack';
import type { ListedEffect } from './runtime/ship-effect';
import { clipTargetsOf, targetsAmong } from './targets-of';

export const exportName = ({ pack, name }: PackJob): string => clipName(pack.name ?? name);

const headingOf = (job: PackJob): PackHeading => ({
  name: exportName(job),
  pageSize: job.pack.pageSize ?? DEFAULT_PAGE_PX,
});

/** As a `Target`'s. */
const CONTACT_SHEET_EFFORT = 0.02;

/** Roughly how long writing a pack takes, where baking it takes 1. */
export const writingEffort = ({ pack }: PackJob): number =>
  targetsAmong(TARGET_NAMES, pack).reduce((sum, [, { effort }]) => sum + effort, CONTACT_SHEET_EFFORT);

/** What an export consists of, worked out without reading a pixel. */
export class ExportPlan {
  readonly outputs: (PlannedOutput & { readonly effort: number })[] = [];
  readonly notes: string[] = [];
  readonly effects: Omit<ManifestEffect, 'source'>[] = [];
  /** Why a target cannot be written at all. */
  readonly refusals = new Map<string, string>();
  /** By clip, then by note: the targets of which it holds. */
  private readonly shortfalls = new Map<string, Map<string, ClipTargetName[]>>();
  private readonly entries = new Map<string, ManifestClip['targets']>();

  constructor(
    private readonly job: PackJob,
    private readonly store: ClipStore,
    private readonly baked: ReadonlyMap<string, StoredClip>,
    private readonly compiled: readonly ListedEffect[],
  ) {
    const attempt = (name: TargetName, add: () => void): void => {
      const refusal = refusalOf(add);
      if (refusal !== undefined) this.refusals.set(name, refusal);
    };
    for (const [name, target] of clipTargetsOf(job.pack))
      attempt(name, () => this.addClipTarget(name, target));
    for (const [name, target] of targetsAmong(EFFECT_TARGET_NAMES, job.pack))
      attempt(name, () => this.addEffectTarget(name, target));
    const shown = job.kind === 'pack' ? this.packFor({ drawing: CONTACT_SHEET_DRAWING }) : undefined;
    if (shown?.clips.length) this.add('contact sheet', [contactSheet(shown)], CONTACT_SHEET_EFFORT);
  }

  get manifest(): ManifestClip[] {
    return [...this.baked].map(([name, { take }]) => {
      const { frames, fps, loop, size, pivot, scale } = take;
      const targets = this.entries.get(name) ?? {};
      return { name, frames, fps, loop, size, pivot, scale, grid: targets.grid?.grid, targets };
    });
  }

  /** Where the targets' sheets fall short of a clip. */
  notesOn(clip: string): string[] {
    return [...(this.shortfalls.get(clip) ?? [])].map(
      ([note, targets]) => `For ${targets.join(', ')}: ${note}`,
    );
  }

  private addClipTarget(name: ClipTargetName, target: ClipTarget): void {
    const pack = this.packFor(target, name);
    if (pack.clips.length === 0) return;
    const { entries } = this.addTarget(name, target, pack);
    for (const clip of pack.clips) {
      const layers = clip.layers.map((layer) => ({ name: layer.name, blend: layer.blend }));
      const entry = { ...present(entries.get(clip.name), 'an entry'), layers };
      this.entries.set(clip.name, { ...this.entries.get(clip.name), [name]: entry });
    }
  }

  private addEffectTarget(name: TargetName, target: EffectTarget): void {
    const { job, compiled: effects } = this;
    if (effects.length === 0) return;
    const { module } = this.addTarget(name, target, { ...headingOf(job), effects });
    for (const effect of effects) this.effects.push({ name: effect.name, module });
  }

  private addTarget<Contents extends PackHeading, Plan extends TargetPlan>(
    name: TargetName,
    target: Target<Contents, Plan>,
    pack: Contents,
  ): Plan {
    const plan = target.plan(pack);
    const { outputs, notes = [] } = plan;
    const readme = `# ${target.title}\n\n${target.howToLoad(pack).trim()}\n`;
    const help: Output = { inputs: readme, make: (files) => files.write(`${name}/README.md`, readme) };
    this.add(name, [...outputs, help], target.effort);
    this.notes.push(...notes.map((note) => `${name}: ${note}`));
    return plan;
  }

  /** The group's effort is shared among its outputs by their pixels. */
  private add(group: string, outputs: readonly Output[], effort: number): void {
    const wholePx = outputs.reduce((sum, { pixels = 1 }) => sum + pixels, 0);
    for (const output of outputs)
      this.outputs.push({ ...output, group, effort: (effort * (output.pixels ?? 1)) / wholePx });
  }

  /** A clip that is kept from an earlier export may not suit a target that was added since. */
  private packFor(
    target: Pick<ClipTarget, 'check'> & { drawing: Drawing },
    notesAs?: ClipTargetName,
  ): BakedPack {
    const suits = (stored: StoredClip): boolean =>
      hasSheetsFor(stored, target.drawing) && refusalOf(() => target.check?.(stored.take)) === undefined;
    const clips = [...this.baked]
      .filter(([, stored]) => suits(stored))
      .map(([name, stored]) => {
        const { clip, notes } = this.store.open(name, stored, target.drawing);
        if (notesAs) for (const note of notes) this.noteShortfall(name, note, notesAs);
        return clip;
      });
    return { ...headingOf(this.job), clips };
  }

  private noteShortfall(clip: string, note: string, target: ClipTargetName): void {
    const notes = this.shortfalls.get(clip) ?? new Map<string, ClipTargetName[]>();
    this.shortfalls.set(clip, notes.set(note, [...(notes.get(note) ?? []), target]));
  }
}
