<script setup lang="ts">
import { computed } from 'vue';
import { textOf } from '#shared/stage/controls';
import { MOST_TEXT_CHARACTERS } from '#shared/stage/setup';
import { readsPointer } from '#shared/timeline/hand';
import TextField from '../../ui/TextField.vue';
import ChoiceChips from './ChoiceChips.vue';
import type { Stage } from './use-stage';
import { activityOf, gestureHintOf, variantChoicesOf } from './wording';

const { stage } = defineProps<{ stage: Stage }>();
const isTouch = matchMedia('(pointer: coarse)').matches;
const variants = computed(() => variantChoicesOf(stage.world));
const ownText = computed(() => textOf(stage.world));
const answersPointer = computed(() => readsPointer(stage.world.program));
const doing = computed(() => activityOf(stage.state));

const spell = ({ target }: Event): void => stage.change({ text: (target as HTMLInputElement).value });
</script>

<template>
  <section aria-label="World">
    <div class="heading">
      <h1 class="truncate" aria-live="polite">{{ stage.world.name }}</h1>
      <span v-if="doing" class="doing">{{ doing }}</span>
    </div>
    <p v-if="stage.world.stage.help" class="help">{{ stage.world.stage.help }}</p>
    <p v-if="answersPointer" class="hint">{{ gestureHintOf(stage.setup.pointerMode, isTouch) }}</p>
    <ChoiceChips
      v-if="variants.length > 0"
      class="variants"
      label="Variant"
      :choices="variants"
      :chosen="stage.setup.variant"
      @choose="stage.change({ variant: $event })"
    />
    <TextField
      v-if="ownText !== undefined"
      class="words glass"
      label="Your own words"
      :value="stage.setup.text ?? ''"
      :placeholder="ownText"
      :maxlength="MOST_TEXT_CHARACTERS"
      @input="spell"
    />
  </section>
</template>

<style scoped>
section {
  max-width: min(480px, 100%);
  text-shadow: var(--halo);
}
.heading {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 14px;
}
h1 {
  color: white;
  font-size: 34px;
  font-weight: 280;
  letter-spacing: -0.02em;
  line-height: 42px;
  /* Its box clips a halo into a rectangle. */
  text-shadow: 0 1px 2px black;
}
.doing {
  flex: none;
  color: var(--accent-hover);
  font-variant-numeric: tabular-nums;
}
.help {
  margin: 2px 0 4px;
  font-size: 14px;
  line-height: 20px;
  overflow-wrap: anywhere;
}
.variants {
  margin-top: 14px;
}
section .words {
  width: 240px;
  height: 34px;
  margin-top: 10px;
  padding: 0 12px;
  font-size: 14px;
}
@media (pointer: coarse) {
  /* Any smaller, and a phone zooms in on it. */
  section .words {
    font-size: 16px;
  }
}
@media (width <= 640px), (height <= 520px) {
  section {
    padding: 0 4px;
  }
  h1 {
    font-size: 26px;
    line-height: 32px;
  }
  .help {
    font-size: 13px;
    line-height: 18px;
  }
  .variants {
    margin-top: 10px;
  }
}
</style>
