<script setup lang="ts">
import { computed, type WritableComputedRef } from 'vue';
import { frameChoiceOf } from '#shared/compiler/resolve-sprite';
import { setFrames, setPlayMode, setSpriteChoice } from '#shared/document/edits/systems';
import { nodesOfSystem } from '#shared/document/graphs';
import {
  FILTERS,
  type FramePick,
  PLAY_MODES,
  type PlayMode,
  type Sprite,
  type System,
  type Texture,
} from '#shared/document/schema';
import { DEFAULT_PLAY_MODE, SPRITE_DEFAULTS, SPRITE_SETTINGS } from '#shared/document/settings';
import { textureFile } from '#shared/document/texture-file';
import { clipsOf, ownDurationsSec } from '#shared/engine/frames/clips';
import { cutFrames } from '#shared/engine/frames/cut';
import { useDocumentStore } from '../document/document-store';
import { useFilesStore } from '../files/files-store';
import FormRow from '../ui/FormRow.vue';
import UiCheckbox from '../ui/UiCheckbox.vue';
import UiSelect from '../ui/UiSelect.vue';
import FramePicker from './FramePicker.vue';
import TextureCutRows from './TextureCutRows.vue';
import ValueRow from './ValueRow.vue';

const props = defineProps<{ system: System; texture: Texture }>();
const document = useDocumentStore();
const files = useFilesStore();

const loaded = computed(() => files.images.get(textureFile(props.texture)));
const set = computed(() => loaded.value && cutFrames(loaded.value, props.texture));
const choice = computed(() => frameChoiceOf(props.system.sprite, props.texture));
const clips = computed(() => (set.value ? clipsOf(set.value, choice.value) : []));
/** With one frame too, if names are left from before a relink or a new cut, so that they can be replaced. */
const offersChoice = computed(() => set.value?.frames.length !== 1 || choice.value.names.length > 0);
const hasOwnTimes = computed(() => clips.value.some(ownDurationsSec));

const play = computed({
  get: () => props.system.sprite?.play ?? DEFAULT_PLAY_MODE,
  set: (chosen: PlayMode) => document.apply('Change play mode', setPlayMode(props.system.id, chosen)),
});
const isGraphsChoice = computed(() =>
  nodesOfSystem(document.effect, props.system).some(({ node }) => node.kind === 'output.writeFrame'),
);
const whyNoRate = computed(() => {
  if (isGraphsChoice.value) return "The graph's Frame node chooses the frame.";
  return play.value === 'stretch' ? "Stretch fits the frames to each particle's life." : undefined;
});

function model<Name extends keyof typeof SPRITE_DEFAULTS>(
  name: Name,
  title: string,
): WritableComputedRef<Required<Sprite>[Name]> {
  return computed({
    get: () => (props.system.sprite?.[name] ?? SPRITE_DEFAULTS[name]) as Required<Sprite>[Name],
    set: (value) => document.apply(`Change ${title}`, setSpriteChoice(props.system.id, name, value)),
  });
}
const randomStart = model('randomStart', 'random start');
const blendFrames = model('blendFrames', 'frame blending');
const filter = model('filter', 'filter');

function choose(pick: FramePick, names: string[]): void {
  // No names would fall back on the texture's own list, so all has to be spelled out.
  const all = (pick === 'animation' ? set.value?.animations : set.value?.frames) ?? [];
  const chosen =
    names.length === 0 && props.texture.frames !== undefined ? all.map(({ name }) => name) : names;
  document.apply('Choose frames', setFrames(props.system.id, pick, chosen));
}
</script>

<template>
  <FormRow label="Filter" help="Linear smooths the pixels, and nearest keeps them square.">
    <UiSelect v-model="filter" label="Filter" :choices="FILTERS" />
  </FormRow>
  <TextureCutRows v-if="loaded?.frames.length === 1" :system-id="system.id" :texture="texture" />
  <FramePicker v-if="set && offersChoice" :set="set" :choice="choice" @choose="choose" />
  <template v-if="clips.some((clip) => clip.length > 1)">
    <FormRow
      label="Play"
      help="Loop repeats the frames, stretch spreads them over a life, and hold stops on the last."
    >
      <UiSelect v-model="play" label="Play mode" :choices="PLAY_MODES" />
    </FormRow>
    <fieldset :disabled="whyNoRate !== undefined">
      <ValueRow
        label="Frame rate"
        :address="{ system: system.id, sprite: 'fps' }"
        :spec="SPRITE_SETTINGS.fps"
        :when-absent="hasOwnTimes ? 'its own times' : undefined"
      />
    </fieldset>
    <p v-if="whyNoRate" class="hint reason">{{ whyNoRate }}</p>
    <FormRow v-if="!isGraphsChoice" label="Random start" help="Each particle starts on a frame of its own.">
      <UiCheckbox v-model="randomStart" aria-label="Random start" />
    </FormRow>
    <FormRow label="Blend frames" help="Each frame fades into the next, which smooths a slow flipbook.">
      <UiCheckbox v-model="blendFrames" aria-label="Blend frames" />
    </FormRow>
  </template>
</template>

<style scoped>
fieldset {
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
}
fieldset:disabled {
  opacity: 0.45;
  pointer-events: none;
}
.reason {
  padding-left: calc(var(--label-width) + 6px);
  font-size: var(--font-size-small);
}
</style>
