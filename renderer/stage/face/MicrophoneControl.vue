<script setup lang="ts">
import { Mic, MicOff } from '@lucide/vue';
import { computed } from 'vue';
import IconButton from '../../ui/IconButton.vue';
import ChoiceChips from './ChoiceChips.vue';
import type { Stage } from './use-stage';
import { knobChoicesOf } from './wording';

const { stage } = defineProps<{ stage: Stage }>();
const { microphone } = stage;
const knobs = computed(() => knobChoicesOf(stage.world));
const note = computed(() => {
  if (knobs.value.length === 0) return 'No knob to drive';
  return microphone.isOn ? 'Waiting for permission' : 'Let sound drive a knob';
});
</script>

<template>
  <div>
    <h2>
      Microphone
      <span v-if="microphone.level === undefined || knobs.length === 0" class="aside">{{ note }}</span>
      <span
        v-else
        class="aside meter"
        role="meter"
        aria-label="Level"
        :aria-valuenow="Math.round(microphone.level * 100)"
        :style="{ '--level': `${microphone.level * 100}%` }"
      />
      <IconButton
        :icon="microphone.isOn ? Mic : MicOff"
        label="Microphone"
        :active="microphone.isOn"
        :aria-pressed="microphone.isOn"
        :disabled="!microphone.isOn && knobs.length === 0"
        @click="microphone.toggle"
      />
    </h2>
    <ChoiceChips
      v-if="microphone.isOn"
      label="Knob that sound drives"
      :choices="knobs"
      :chosen="microphone.knob"
      @choose="microphone.choose"
    />
  </div>
</template>

<style scoped>
.meter {
  width: 120px;
  height: 4px;
  border-radius: 2px;
  background: linear-gradient(to right, var(--accent) var(--level), var(--surface-hover) 0);
}
</style>
