import type { Effect } from '../../document/schema';
import { stemOfPath } from '../../file-names';
import { quote } from '../../messages';
import { withKnobValues } from '../knob-values';
import type { KnobValues, Pack } from '../pack';
import { withDefaults } from '../variants';

/** What an entry of a pack adds to its effect. */
export interface EntryValues {
  readonly knobs: KnobValues;
  readonly presets: Readonly<Record<string, KnobValues>>;
}

/** An entry as the targets that take effects see it. Of its variants only the rows count, as presets. */
export interface LiveEntry {
  readonly name: string;
  readonly file: string;
  readonly values: EntryValues;
  /** Why it cannot have its name. */
  readonly clash: string | undefined;
}

export function liveEntriesOf(pack: Pack): LiveEntry[] {
  const taken = new Set<string>();
  return pack.effects.map((given) => {
    const { file, name = stemOfPath(file), knobs = {}, variants } = withDefaults(given, pack);
    const clash = taken.has(name)
      ? `another effect is called ${quote(name)} too. Give one of them another "name".`
      : undefined;
    taken.add(name);
    return { name, file, values: { knobs, presets: variants?.rows ?? {} }, clash };
  });
}

/** Throws an InputError for a value that the effect cannot have. */
export function checkEntryValues(effect: Effect, { knobs, presets }: EntryValues): void {
  for (const values of [knobs, ...Object.values(presets)]) withKnobValues(effect, values);
}
