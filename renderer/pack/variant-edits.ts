import { computed, type ComputedRef } from 'vue';
import { freeName } from '#shared/document/names';
import { own } from '#shared/lookup';
import { setVariants } from '#shared/pack/edits';
import type { Variants } from '#shared/pack/pack';
import { type BeginChange, changeOnce } from '../ui/change';
import type { MenuAction } from '../ui/menu';
import { usePackSelection } from './pack-selection-store';
import { usePackStore } from './pack-store';
import { furtherValue } from './variant-rules';

export interface VariantEdits {
  /** With what is inherited. Changing an inherited list makes it the entry's own. */
  readonly variants: ComputedRef<Variants>;
  begin<Key extends keyof Variants>(key: Key): BeginChange<Variants[Key]>;
  set<Key extends keyof Variants>(key: Key, value: Variants[Key]): void;
  /** For a `SettingRow`. */
  rowOf(key: keyof Variants): { isOwn: boolean; isInherited: boolean; onReset(): void };
  addRow(): void;
  /** One for each knob that does not vary yet. */
  knobsToVary(): MenuAction[];
}

/** Edits the variants of the selected entry, or of the defaults. */
export function useVariantEdits(): VariantEdits {
  const pack = usePackStore();
  const selection = usePackSelection();
  const variants = computed(() => ({ ...selection.inherited.variants, ...selection.own.variants }));

  const begin: VariantEdits['begin'] = (key) =>
    pack.changeWith('Change variants', (value) => setVariants(selection.scope, key, value));
  const set: VariantEdits['set'] = (key, value) => changeOnce(begin(key), value);

  return {
    variants,
    begin,
    set,
    rowOf: (key) => ({
      isOwn: selection.own.variants?.[key] !== undefined,
      isInherited: selection.inherited.variants?.[key] !== undefined,
      onReset: () => set(key, undefined),
    }),
    addRow() {
      const { rows = {} } = variants.value;
      set('rows', { ...rows, [freeName('row', Object.keys(rows))]: {} });
    },
    knobsToVary: () =>
      Object.entries(selection.knobs)
        // A name cannot spell a gradient, so those vary by named rows.
        .filter(([name, { type }]) => type !== 'gradient' && !own(variants.value.knobs, name))
        .map(([name, knob]) => ({
          title: name,
          run: () =>
            set('knobs', { ...variants.value.knobs, [name]: [knob.value, furtherValue(knob, [knob.value])] }),
        })),
  };
}
