import type { Edit } from '../document/history';
import { freeName } from '../document/names';
import type { Knob } from '../document/schema';
import { diskKey, stemOfPath } from '../file-names';
import { present } from '../lookup';
import type { ClipSettings, Pack, PackEntry, Variants } from './pack';

export type PackEdit = Edit<Pack>;

/** Whose settings an edit changes: an entry's, by its index, or the defaults of them all. */
export type Scope = number | 'defaults';

export const entryName = ({ name, file }: PackEntry): string => name ?? stemOfPath(file);

/** Undefined removes the field, as the file leaves out what is not set. */
function assign<Holder extends object, Key extends keyof Holder>(
  holder: Holder,
  key: Key,
  value: Holder[Key] | undefined,
): void {
  if (value === undefined) Reflect.deleteProperty(holder, key);
  else holder[key] = value;
}

export const unlessEmpty = <T extends object>(value: T): T | undefined =>
  Object.keys(value).length > 0 ? value : undefined;

/** The record with one value set in its place, or removed. */
export function withField<T extends object, Key extends keyof T>(
  record: T,
  key: Key,
  value: T[Key] | undefined,
): T {
  const changed = { ...record };
  assign(changed, key, value);
  return changed;
}

export const setPackField =
  <Key extends 'name' | 'targets' | 'pageSize' | 'zip'>(key: Key, value: Pack[Key]): PackEdit =>
  (pack) =>
    assign(pack, key, value);

export const setEntryField =
  (index: number, key: 'name' | 'file', value: string | undefined): PackEdit =>
  (pack) =>
    assign(present(pack.effects[index], 'an entry'), key, value);

export const settingsIn = (pack: Pack, scope: Scope): ClipSettings =>
  (scope === 'defaults' ? pack.defaults : pack.effects[scope]) ?? {};

export const setSetting =
  <Key extends keyof ClipSettings>(scope: Scope, key: Key, value: ClipSettings[Key]): PackEdit =>
  (pack) => {
    const settings = settingsIn(pack, scope);
    assign(settings, key, value);
    if (scope === 'defaults') assign(pack, 'defaults', unlessEmpty(settings));
  };

/** Gives a knob one value in every clip. */
export const setKnob =
  (scope: Scope, name: string, value: Knob['value'] | undefined): PackEdit =>
  (pack) =>
    setSetting(
      scope,
      'knobs',
      unlessEmpty(withField(settingsIn(pack, scope).knobs ?? {}, name, value)),
    )(pack);

/** An entry's empty list stays if it hides one of the defaults. */
export const setVariants =
  <Key extends keyof Variants>(scope: Scope, key: Key, value: Variants[Key]): PackEdit =>
  (pack) => {
    const hides = scope !== 'defaults' && pack.defaults?.variants?.[key] !== undefined;
    const kept = value && (hides ? value : unlessEmpty(value));
    setSetting(
      scope,
      'variants',
      unlessEmpty(withField(settingsIn(pack, scope).variants ?? {}, key, kept)),
    )(pack);
  };

/** With a name of its own, if that of its file is taken in any spelling that a disk confuses. */
function namedApart(entry: PackEntry, { effects }: Pack): PackEntry {
  const wanted = entryName(entry);
  const taken = effects.map((each) => diskKey(entryName(each)));
  const suffix = freeName(diskKey(wanted), taken).slice(diskKey(wanted).length);
  return suffix ? { ...entry, name: wanted + suffix } : entry;
}

export const addEffects =
  (files: readonly string[]): PackEdit =>
  (pack) => {
    for (const file of files) pack.effects.push(namedApart({ file }, pack));
  };

export const duplicateEntry =
  (index: number, entry: PackEntry): PackEdit =>
  (pack) =>
    void pack.effects.splice(index + 1, 0, namedApart({ ...entry }, pack));

export const removeEntry =
  (index: number): PackEdit =>
  ({ effects }) =>
    void effects.splice(index, 1);

export const moveEntry =
  (from: number, to: number): PackEdit =>
  ({ effects }) =>
    void effects.splice(to, 0, ...effects.splice(from, 1));
