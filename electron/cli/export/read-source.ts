import { dirname, parse, resolve } from 'node:path';
import picomatch from 'picomatch';
import { frameSetOf } from '#shared/atlas/frame-set';
import { presetValues } from '#shared/document/presets';
import { readEffect } from '#shared/document/read';
import type { Effect } from '#shared/document/schema';
import { stemOfPath } from '#shared/file-names';
import { InputError } from '#shared/input-error';
import { own } from '#shared/lookup';
import { quote, suggest } from '#shared/messages';
import type { EffectSource, PackJob } from '#shared/pack/job';
import { unknownPreset, withPreset } from '#shared/pack/knob-values';
import { type ClipSettings, newPack, type Pack, PACK_EXTENSION, readPack } from '#shared/pack/pack';
import { listClips, type PlannedClip } from '#shared/pack/variants';
import { namingFile, readTextFile } from '../../host/files';
import { loadFrameSet, pathsHopedFor } from '../../host/frame-sets';
import { hasExtension } from '../../host/paths';
import { drawText, resolveTexturePath } from '../../host/textures';
import { withKnobTexts } from '../load-effect';
import type { KnobOptions } from '../options';
import type { ExportOptions } from './export-options';

export type Source = Pick<
  PackJob,
  'name' | 'kind' | 'pack' | 'clips' | 'effects' | 'only' | 'keepsOtherTargets'
>;

/** `pathOf` finds an entry's file. Every path that is tried goes into `touched`, whether or not it is there. */
function effectsOnDisk(pathOf: (file: string) => string, touched: Set<string>): EffectSource {
  return {
    async read(file) {
      const path = pathOf(file);
      touched.add(path);
      const text = await readTextFile(path).catch((error: Error) => {
        throw error instanceof InputError ? new InputError(error.message.replace(`${path}: `, '')) : error;
      });
      return readEffect(text);
    },
    async loadImage(file, source) {
      if ('text' in source) return frameSetOf(await drawText(source.text));
      const path = resolveTexturePath(dirname(pathOf(file)), source.file);
      touched.add(path);
      const { files, ...frames } = await loadFrameSet(path).catch((error: Error) => {
        for (const each of pathsHopedFor(path)) touched.add(each);
        throw error;
      });
      for (const each of files) touched.add(each);
      return frames;
    },
  };
}

/** In a pack, a knob or a preset that was typed is set in the effects that have it. */
async function withTypedKnobs(
  pack: Pack,
  effects: EffectSource,
  { preset, knob: typed = [] }: KnobOptions,
): Promise<Pack> {
  const known = new Set<string>();
  const presets = new Set<string>();
  const entries = [];
  for (const entry of pack.effects) {
    // What cannot be read is reported with its clips.
    const effect: Effect | undefined = await effects.read(entry.file).catch(() => undefined);
    for (const name of Object.keys(effect?.knobs ?? {})) known.add(name);
    const mine = typed.filter(([name]) => own(effect?.knobs, name));
    for (const name of Object.keys(effect?.presets ?? {})) presets.add(name);
    const stored = preset === undefined ? undefined : own(effect?.presets, preset);
    const { knobs = {} } = effect ? withKnobTexts(stored ? withPreset(effect, preset) : effect, mine) : {};
    const names = [
      ...Object.keys(effect && preset !== undefined ? presetValues(effect, preset) : {}),
      ...mine.map(([name]) => name),
    ];
    const values = names.flatMap((name) => (knobs[name] ? [[name, knobs[name].value] as const] : []));
    entries.push({ ...entry, knobs: { ...entry.knobs, ...Object.fromEntries(values) } });
  }
  if (preset !== undefined && !presets.has(preset)) throw unknownPreset(preset, [...presets]);
  const [stray] = typed.find(([name]) => !known.has(name)) ?? [];
  if (stray !== undefined)
    throw new InputError(`it has no knob ${quote(stray)}. ${suggest(stray, [...known])}`);
  return { ...pack, effects: entries };
}

function chooser(
  pack: Pack,
  clips: readonly PlannedClip[],
  wanted: readonly string[],
): (clip: PlannedClip) => boolean {
  const namesOf = ({ name, file, entry }: PlannedClip): string[] => [
    name,
    pack.effects[entry]?.name ?? stemOfPath(file),
    file,
  ];
  const chosen = wanted.flatMap((pattern) => {
    const matches = picomatch(pattern || '/', { nocase: true });
    const found = clips.filter((clip) => namesOf(clip).some((name) => name === pattern || matches(name)));
    if (found.length > 0) return found.map(({ name }) => name);
    const names = [...new Set(clips.flatMap((clip) => namesOf(clip).slice(0, 2)))];
    throw new InputError(`--only ${quote(pattern)} matches no clip or effect. ${suggest(pattern, names)}`);
  });
  const names = new Set(chosen);
  return ({ name }) => names.has(name);
}

/** What the command exports: the pack at `path`, or a pack of the effect there, with the options laid over it. */
export async function readSource(
  path: string,
  options: ExportOptions,
  settings: ClipSettings,
  touched: Set<string>,
): Promise<Source> {
  touched.add(resolve(path));
  const text = await readTextFile(path);
  const kind = hasExtension(path, PACK_EXTENSION) ? 'pack' : 'effect';
  const { name, base } = parse(path);
  const effects = effectsOnDisk(
    (file) => (kind === 'pack' ? resolveTexturePath(dirname(path), file) : resolve(path)),
    touched,
  );
  return namingFile(path, async () => {
    if (kind === 'effect') readEffect(text);
    const stored = kind === 'pack' ? readPack(text) : { ...newPack(), effects: [{ file: base, name }] };
    const { target: targets = stored.targets, pageSize = stored.pageSize, zip = stored.zip } = options;
    const overridden = {
      ...stored,
      targets,
      pageSize,
      zip,
      effects: stored.effects.map((entry) => ({ ...entry, ...settings })),
    };
    const setsKnobs = options.knob !== undefined || options.preset !== undefined;
    const pack = setsKnobs ? await withTypedKnobs(overridden, effects, options) : overridden;
    // Here a fault of the pack gets the name of its file.
    const clips = listClips(pack);
    const only = options.only && chooser(pack, clips, options.only);
    return {
      name,
      kind,
      pack,
      clips,
      effects,
      only,
      keepsOtherTargets: kind === 'effect' || options.target !== undefined,
    };
  });
}
