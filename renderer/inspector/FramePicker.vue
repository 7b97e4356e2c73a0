<script setup lang="ts">
import { computed, ref } from 'vue';
import type { FrameSet } from '#shared/atlas/frame-set';
import type { FrameChoice } from '#shared/compiler/program';
import type { FramePick } from '#shared/document/schema';
import ImageThumbnail from '../library/ImageThumbnail.vue';
import FormRow from '../ui/FormRow.vue';
import UiButton from '../ui/UiButton.vue';
import UiSelect from '../ui/UiSelect.vue';
import {
  namesAfterClick,
  namesFor,
  PICK_OF_SHOW,
  type Show,
  showOf,
  SHOWS,
  type Tile,
  tilesOf,
} from './frame-picking';

const { set, choice } = defineProps<{ set: FrameSet; choice: FrameChoice }>();
const emit = defineEmits<{ choose: [pick: FramePick, names: string[]] }>();

/** Thousands of canvases at once would stall the window. */
const TILES_PER_PAGE = 120;
const tileLimit = ref(TILES_PER_PAGE);

const shows = computed(() =>
  SHOWS.filter((each) => each !== 'random animation' || set.animations.length > 1),
);
const show = computed({
  get: () => showOf(set, choice),
  set: (chosen: Show) => emit('choose', PICK_OF_SHOW[chosen], namesFor(set, chosen, choice.names)),
});
const tiles = computed(() => tilesOf(set, show.value));
const areStrips = computed(() => show.value.endsWith('animation'));

const isChosen = ({ name }: Tile): boolean =>
  name === undefined ? choice.names.length === 0 : choice.names.includes(name);
</script>

<template>
  <FormRow label="Show" help="What each particle gets from the texture.">
    <UiSelect v-model="show" label="Show" :choices="shows" />
  </FormRow>
  <div
    class="tiles"
    :class="{ strips: areStrips }"
    role="group"
    :aria-label="areStrips ? 'Animations' : 'Frames'"
  >
    <button
      v-for="(tile, index) in tiles.slice(0, tileLimit)"
      :key="index"
      type="button"
      class="tile"
      :aria-label="tile.name ?? 'All frames'"
      :aria-pressed="isChosen(tile)"
      :title="tile.name"
      @click="emit('choose', PICK_OF_SHOW[show], namesAfterClick(show, choice.names, tile))"
    >
      <ImageThumbnail
        v-for="(image, at) in tile.images"
        :key="at"
        :image="image"
        :size-px="areStrips ? 28 : 36"
      />
      <template v-if="areStrips">
        <span class="name truncate">{{ tile.name ?? 'All frames' }}</span>
        <span class="hint">{{ tile.frameCount }}</span>
      </template>
    </button>
    <UiButton v-if="tiles.length > tileLimit" class="more" @click="tileLimit += TILES_PER_PAGE">
      Show more
    </UiButton>
  </div>
  <p v-if="PICK_OF_SHOW[show] !== 'all'" class="hint note">
    {{
      choice.names.length > 0 ? `From the ${choice.names.length} marked.` : 'From all. Click to mark some.'
    }}
  </p>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, 40px);
  justify-content: space-between;
  gap: 2px;
  max-height: 176px;
  overflow-y: auto;
}
.strips {
  grid-template-columns: minmax(0, 1fr);
}
.tile {
  display: flex;
  align-items: center;
  gap: 1px;
  padding: 2px;
  border-radius: var(--radius);
  outline-offset: -1px;
}
.strips .tile {
  padding-right: 6px;
}
.tile:hover {
  background: var(--surface-hover);
}
.tile[aria-pressed='true'] {
  background: var(--accent-soft);
  box-shadow: inset 0 0 0 1.5px var(--accent);
}
.name {
  flex: 1;
  padding: 0 6px;
  text-align: right;
}
.more {
  grid-column: 1 / -1;
}
.note {
  font-size: var(--font-size-small);
}
</style>
