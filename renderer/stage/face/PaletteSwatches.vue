<script setup lang="ts">
import { Dices } from '@lucide/vue';
import { computed } from 'vue';
import { capitalised } from '#shared/messages';
import { type Gradient, stopsOf } from '#shared/ramps/gradient';
import { knobValuesOf, paletteKnobOf } from '#shared/stage/controls';
import { PALETTE_NAMES, PALETTES } from '#shared/stage/palettes';
import CommandButton from '../../commands/CommandButton.vue';
import { gradientBackground } from '../../ramps/gradient-edits';
import type { Stage } from './use-stage';

const { stage } = defineProps<{ stage: Stage }>();
const knob = computed(() => paletteKnobOf(stage.world));
const backgroundOf = (gradient: Gradient): string => gradientBackground(stopsOf(gradient));

const swatches = computed(() => {
  const { world, setup } = stage;
  const name = knob.value ?? '';
  const own = knobValuesOf(world, { ...setup, palette: 'own' })[name] ?? world.program.knobs[name]?.value;
  return [
    { palette: 'own', title: "The world's own", gradient: (own ?? PALETTES.silver) as Gradient },
    ...PALETTE_NAMES.map((palette) => ({
      palette,
      title: capitalised(palette),
      gradient: PALETTES[palette],
    })),
  ];
});
const random = computed(() => (typeof stage.setup.palette === 'object' ? stage.setup.palette : undefined));
const chosenTitle = computed(
  () => swatches.value.find(({ palette }) => palette === stage.setup.palette)?.title ?? 'Random',
);
</script>

<template>
  <div role="group" aria-label="Palette">
    <h2>
      Palette
      <span class="aside">{{ knob === undefined ? 'This effect gives it no knob' : chosenTitle }}</span>
      <span
        v-if="random && knob !== undefined"
        class="random"
        :style="{ background: backgroundOf(random) }"
      />
      <CommandButton command="stage.randomise" :icon="Dices" />
    </h2>
    <div class="swatches">
      <button
        v-for="{ palette, title, gradient } in swatches"
        :key="palette"
        type="button"
        :title
        :aria-label="title"
        :aria-pressed="palette === stage.setup.palette"
        :disabled="knob === undefined"
        @click="stage.change({ palette })"
      >
        <span :style="{ background: backgroundOf(gradient) }" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.swatches {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  gap: 0 2px;
  margin: 0 -3px;
}
.swatches button {
  display: grid;
  height: calc(var(--control-height) - 4px);
  padding: 3px;
  border: 1px solid transparent;
  border-radius: var(--radius-large);
}
.swatches button:enabled:hover {
  border-color: #ffffff55;
}
.swatches button[aria-pressed='true']:enabled {
  border-color: white;
}
.swatches button:disabled {
  opacity: 0.25;
}
.swatches span,
.random {
  border-radius: var(--radius);
}
.random {
  width: 48px;
  height: 12px;
}
</style>
