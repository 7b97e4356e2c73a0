<script setup lang="ts">
import { PopoverAnchor, PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui';
import type { Vec2 } from '#shared/document/values';
import { anchorAt } from './menu';

const { side = 'bottom' } = defineProps<{
  label: string;
  side?: 'top' | 'bottom' | 'left';
  /** A point of the window to open at, for a popover without a `trigger` slot. */
  at?: Vec2;
}>();
const open = defineModel<boolean>('open');
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverAnchor v-if="at" :reference="anchorAt(at)" :data-popover-open="open" hidden />
    <PopoverTrigger v-else :data-popover-open="open" as-child><slot name="trigger" /></PopoverTrigger>
    <PopoverPortal>
      <PopoverContent
        class="floating"
        style="padding: 10px"
        align="start"
        :aria-label="label"
        :aria-labelledby="undefined"
        :side="side"
        :side-offset="4"
        :collision-padding="8"
      >
        <slot />
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>
