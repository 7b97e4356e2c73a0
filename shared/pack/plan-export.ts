import { clipName } from '../bake/clip';
import type { Drawing } from '../bake/sheets';
import type { TargetName } from '../bake/targets/names';
import type { BakedPack, Output, Target } from '../bake/targets/target';
import { refusalOf } from '../input-error';
import { present } from '../lookup';
import { type ClipStore, hasSheetsFor, type StoredClip } from './clip-store';
import { CONTACT_SHEET_DRAWING, contactSheet } from './contact-sheet';
import type { PackJob } from './job';
import type { ManifestClip } from './manifest';
import type { PlannedOutput } from './outputs';
import { DEFAULT_PAGE_PX } from './pack';
import { runtimeOutputs } from './runtime/runtime-target';
import type { ListedEffect } from './runtime/ship-effect';
import { targetsOf } from './targets-of';

export const exportName = ({ pack, name }: PackJob): string => clipName(pack.name ?? name);

/** As a `Target`'s, of the contact sheet or the target `runtime`. */
const OTHER_EFFORT = 0.02;

/** Roughly how long writing a pack takes, where baking it takes 1. */
export const writingEffort = ({ pack }: PackJob): number =>
  targetsOf(pack).reduce((sum, [, { effort }]) => sum + effort, OTHER_EFFORT);

/** What an export consists of, worked out without reading a pixel. */
export class ExportPlan {
  readonly outputs: (PlannedOutput & { readonly effort: number })[] = [];
  readonly notes: string[] = [];
  /** Why a target cannot be written at all. */
  readonly refusals = new Map<string, string>();
  /** By clip, then by note: the targets of which it holds. */
  private readonly shortfalls = new Map<string, Map<string, TargetName[]>>();
  private readonly entries = new Map<string, ManifestClip['targets']>();

  constructor(
    private readonly job: PackJob,
    private readonly store: ClipStore,
    private readonly baked: ReadonlyMap<string, StoredClip>,
    readonly effects: readonly ListedEffect[],
  ) {
    for (const [name, target] of targetsOf(job.pack)) {
      const refusal = refusalOf(() => this.addTarget(name, target));
      if (refusal !== undefined) this.refusals.set(name, refusal);
    }
    this.add('runtime', runtimeOutputs(exportName(job), effects, job.pack.pageSize ?? DEFAULT_PAGE_PX));
    const shown = job.kind === 'pack' ? this.packFor({ drawing: CONTACT_SHEET_DRAWING }) : undefined;
    if (shown?.clips.length) this.add('contact sheet', [contactSheet(shown)]);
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

  private addTarget(name: TargetName, target: Target): void {
    const pack = this.packFor(target, name);
    if (pack.clips.length === 0) return;
    const { outputs, entries, notes = [] } = target.plan(pack);
    const readme = `# ${target.title}\n\n${target.howToLoad(pack).trim()}\n`;
    const help: Output = { inputs: readme, make: (files) => files.write(`${name}/README.md`, readme) };
    this.add(name, [...outputs, help], target.effort);
    this.notes.push(...notes.map((note) => `${name}: ${note}`));
    for (const clip of pack.clips) {
      const layers = clip.layers.map((layer) => ({ name: layer.name, blend: layer.blend }));
      const entry = { ...present(entries.get(clip.name), 'an entry'), layers };
      this.entries.set(clip.name, { ...this.entries.get(clip.name), [name]: entry });
    }
  }

  /** The group's effort is shared among its outputs by their pixels. */
  private add(group: string, outputs: readonly Output[], effort = OTHER_EFFORT): void {
    const wholePx = outputs.reduce((sum, { pixels = 1 }) => sum + pixels, 0);
    for (const output of outputs)
      this.outputs.push({ ...output, group, effort: (effort * (output.pixels ?? 1)) / wholePx });
  }

  /** A clip that is kept from an earlier export may not suit a target that was added since. */
  private packFor(target: Pick<Target, 'check'> & { drawing: Drawing }, notesAs?: TargetName): BakedPack {
    const suits = (stored: StoredClip): boolean =>
      hasSheetsFor(stored, target.drawing) && refusalOf(() => target.check?.(stored.take)) === undefined;
    const clips = [...this.baked]
      .filter(([, stored]) => suits(stored))
      .map(([name, stored]) => {
        const { clip, notes } = this.store.open(name, stored, target.drawing);
        if (notesAs) for (const note of notes) this.noteShortfall(name, note, notesAs);
        return clip;
      });
    return { name: exportName(this.job), pageSize: this.job.pack.pageSize ?? DEFAULT_PAGE_PX, clips };
  }

  private noteShortfall(clip: string, note: string, target: TargetName): void {
    const notes = this.shortfalls.get(clip) ?? new Map<string, TargetName[]>();
    this.shortfalls.set(clip, notes.set(note, [...(notes.get(note) ?? []), target]));
  }
}
