<script setup lang="ts">
import { CircleCheck, Info } from '@lucide/vue';
import { computed } from 'vue';
import { formatNumber } from '../ui/numbers';
import type { ExportResult } from './export-store';
import FlipbookPlayer from './FlipbookPlayer.vue';

const props = defineProps<{ result: ExportResult }>();

const facts = computed(() => {
  const { frames, fps, loop, size, pivot, grid } = props.result.report.clip;
  return {
    Length: `${frames} frames at ${formatNumber(fps)} fps, ${formatNumber(frames / fps)} s`,
    Playback: loop ? 'Loops' : 'Plays once',
    'Frame size': `${size.join(' × ')} px`,
    ...(grid && { Grid: `${grid.columns} columns, ${grid.rows} rows` }),
    Pivot: `${pivot.map((share) => formatNumber(share)).join(', ')} from the top left`,
    Folder: props.result.folder,
  };
});
</script>

<template>
  <div class="result">
    <FlipbookPlayer :result="result" />
    <div class="report">
      <p class="headline" role="status"><CircleCheck /> Exported {{ result.report.files.length }} files</p>
      <dl>
        <template v-for="(fact, name) in facts" :key="name">
          <dt class="hint">{{ name }}</dt>
          <dd>{{ fact }}</dd>
        </template>
      </dl>
      <ul aria-label="Notes">
        <li v-for="note in result.report.notes" :key="note"><Info /> {{ note }}</li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
.result {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 16px;
}
.report,
ul {
  display: grid;
  align-content: start;
  gap: 12px;
  overflow-wrap: anywhere;
  user-select: text;
}
.headline {
  display: flex;
  align-items: center;
  gap: 8px;
  font-weight: 600;
}
.headline .lucide {
  color: var(--success);
}
dl {
  display: grid;
  grid-template-columns: max-content minmax(0, 1fr);
  gap: 4px 12px;
}
li {
  display: flex;
  gap: 8px;
  color: var(--text-muted);
}
li .lucide {
  margin-top: 2px;
}
</style>
