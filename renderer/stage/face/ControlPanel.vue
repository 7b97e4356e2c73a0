<script setup lang="ts">
import { Copy, RotateCcw } from '@lucide/vue';
import { computed, useTemplateRef } from 'vue';
import { POINTER_MODES } from '#shared/engine/pointer';
import { capitalised } from '#shared/messages';
import { hashOf } from '#shared/stage/link';
import { readsPointer } from '#shared/timeline/hand';
import CommandButton from '../../commands/CommandButton.vue';
import TextField from '../../ui/TextField.vue';
import UiCheckbox from '../../ui/UiCheckbox.vue';
import ChoiceChips from './ChoiceChips.vue';
import ControlSlider from './ControlSlider.vue';
import MicrophoneControl from './MicrophoneControl.vue';
import PaletteSwatches from './PaletteSwatches.vue';
import type { Stage } from './use-stage';
import { controlRowsOf, problemWithLink } from './wording';

const MODES = POINTER_MODES.map((value) => ({ value, title: capitalised(value) }));

const { stage } = defineProps<{ stage: Stage }>();
const rows = computed(() => controlRowsOf(stage.world, stage.setup));
const link = useTemplateRef('link');

/** At once, and even if it is the link that is playing. The field itself refuses what is no link. */
function openPasted(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text').trim() ?? '';
  if (problemWithLink(text)) return;
  event.preventDefault();
  (event.target as HTMLInputElement).blur();
  stage.openLink(text);
}

defineExpose({ focusLink: (): void => link.value?.querySelector('input')?.focus() });
</script>

<template>
  <section class="glass" aria-label="Controls">
    <div>
      <h2>Controls <CommandButton class="aside" command="stage.reset" :icon="RotateCcw" /></h2>
      <ControlSlider v-for="row in rows" :key="row.name" :row @set="stage.change({ [row.name]: $event })" />
    </div>
    <PaletteSwatches :stage />
    <div>
      <h2>
        Pointer
        <span v-if="!readsPointer(stage.world.program)" class="aside">This effect has no pointer node</span>
      </h2>
      <ChoiceChips
        class="modes"
        label="Pointer mode"
        :choices="MODES"
        :chosen="stage.setup.pointerMode"
        @choose="stage.change({ pointerMode: $event })"
      />
    </div>
    <MicrophoneControl :stage />
    <div ref="link">
      <h2>
        Link <span class="aside">Paste one to open it</span>
        <CommandButton command="stage.copyLink" :icon="Copy" />
      </h2>
      <TextField
        class="truncate"
        label="Link"
        :value="hashOf(stage.setup)"
        :problem-with="problemWithLink"
        @change="stage.openLink"
        @paste="openPasted"
      />
    </div>
    <div class="quality">
      <label>
        Adaptive quality
        <UiCheckbox
          :model-value="stage.setup.isAdaptive"
          @update:model-value="stage.change({ isAdaptive: $event })"
        />
      </label>
      <p class="hint">{{ stage.state.figures.sizePx.join(' × ') }} · {{ stage.state.adapterName }}</p>
    </div>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;
  padding: 8px 16px 14px;
  overflow: hidden auto;
  overscroll-behavior: contain;
  color-scheme: dark;
}
section :deep(h2) {
  display: flex;
  align-items: center;
  gap: 6px;
  height: calc(var(--control-height) + 2px);
  margin-right: -7px;
  font-weight: 600;
}
section :deep(.aside) {
  margin-left: auto;
}
section :deep(span.aside) {
  color: var(--text-faint);
  font-weight: 400;
}
.modes :deep(button) {
  flex: 1 1 auto;
}
.quality {
  margin-top: 4px;
}
label {
  display: flex;
  align-items: center;
  justify-content: space-between;
  height: 24px;
  font-weight: 600;
  cursor: pointer;
}
.quality p {
  font-size: var(--font-size-small);
}
</style>
