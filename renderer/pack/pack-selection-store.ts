import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import type { ClipTargetName } from '#shared/bake/targets/names';
import type { Knob } from '#shared/document/schema';
import { own as ownField } from '#shared/lookup';
import { entryName, type Scope, settingsIn } from '#shared/pack/edits';
import type { OutlinedClip } from '#shared/pack/outline';
import type { ClipSettings } from '#shared/pack/pack';
import { inheritedBy } from '#shared/pack/variants';
import { useEffectsStore } from './effects-store';
import { usePackStore } from './pack-store';

export const VIEWS = { sheet: 'Contact sheet', proof: 'Proof' } as const;
export const PICTURES = { frame: 'Frame', sheet: 'Sheet' } as const;

/** Whose settings the panels edit, and which clip they show. */
export const usePackSelection = defineStore('pack-selection', () => {
  const pack = usePackStore();
  const effects = useEffectsStore();
  const wantedScope = ref<Scope>('defaults');
  const wantedClip = ref<string>();
  const wantedTarget = ref<ClipTargetName>();
  const view = ref<keyof typeof VIEWS>('sheet');
  const picture = ref<keyof typeof PICTURES>('frame');

  const scope = computed((): Scope => {
    const { length } = pack.current.effects;
    return wantedScope.value === 'defaults' || length === 0
      ? 'defaults'
      : Math.min(wantedScope.value, length - 1);
  });
  const index = computed(() => (scope.value === 'defaults' ? undefined : scope.value));
  const entry = computed(() => pack.current.effects[index.value ?? -1]);
  /** The entry's, or all of them. */
  const clips = computed(() => (effects.outline.entries[index.value ?? -1] ?? effects.outline).clips);

  /** Those of the effect, or for the defaults those that every effect has. */
  const knobs = computed((): Record<string, Knob> => {
    const entries = entry.value ? [entry.value] : pack.current.effects;
    const [first, ...others] = entries.flatMap(({ file }) => effects.readingOf(file)?.effect ?? []);
    const isShared = ([name, { type }]: [string, Knob]): boolean =>
      others.every((other) => ownField(other.knobs, name)?.type === type);
    return Object.fromEntries(Object.entries(first?.knobs ?? {}).filter(isShared));
  });

  const own = computed(() => settingsIn(pack.current, scope.value));
  const inherited = computed((): ClipSettings => (entry.value ? inheritedBy(entry.value, pack.current) : {}));

  pack.onLoad(() => ([wantedScope.value, wantedClip.value, view.value] = ['defaults', undefined, 'sheet']));
  pack.keepPerTab(wantedScope, wantedClip, view);

  return {
    view,
    picture,
    wantedTarget,
    scope,
    index,
    entry,
    clips,
    knobs,
    /** What every clip of the scope sets its knobs to, with what is inherited. */
    knobValues: computed(() => ({ ...inherited.value.knobs, ...own.value.knobs })),
    title: computed(() => (entry.value ? entryName(entry.value) : 'All effects')),
    own,
    inherited,
    clip: computed(() => clips.value.find(({ id }) => id === wantedClip.value) ?? clips.value[0]),
    /** The wanted target if it is among these, or else the first. */
    targetAmong: (targets: readonly ClipTargetName[]): ClipTargetName | undefined =>
      targets.find((name) => name === wantedTarget.value) ?? targets[0],
    select: (next: Scope): void => void (wantedScope.value = next),
    selectClip(next: OutlinedClip): void {
      wantedScope.value = next.entry;
      wantedClip.value = next.id;
    },
  };
});
