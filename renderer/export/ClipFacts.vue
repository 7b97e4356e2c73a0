<script setup lang="ts">
import { Info } from '@lucide/vue';
import { computed } from 'vue';
import type { Clip } from '#shared/bake/clip';
import { counted } from '#shared/messages';
import { formatNumber } from '../ui/numbers';

const props = defineProps<{
  clip: Omit<Clip, 'name'>;
  more: Record<string, string>;
  notes: readonly string[];
}>();

const facts = computed(() => {
  const { frames, fps, loop, size, pivot, scale } = props.clip;
  return {
    Length: `${counted(frames, 'frame')} at ${formatNumber(fps)} fps, ${loop ? 'loops' : 'once'}`,
    Frame: `${size.join(' × ')} px, zoom ${formatNumber(scale)}`,
    Pivot: pivot.map((share) => formatNumber(share)).join(', '),
    ...props.more,
  };
});
</script>

<template>
  <div class="facts">
    <dl>
      <template v-for="(fact, name) in facts" :key="name">
        <dt class="hint">{{ name }}</dt>
        <dd>{{ fact }}</dd>
      </template>
    </dl>
    <ul v-if="notes.length > 0" aria-label="Notes">
      <li v-for="note in new Set(notes)" :key="note"><Info /> {{ note }}</li>
    </ul>
  </div>
</template>

<style scoped>
.facts,
ul {
  display: grid;
  align-content: start;
  gap: 8px;
  overflow-wrap: anywhere;
  user-select: text;
}
dl {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 3px 10px;
}
li {
  display: flex;
  gap: 8px;
  color: var(--text-muted);
}
li .lucide {
  margin-top: 1px;
}
</style>
