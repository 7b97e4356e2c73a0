<script setup lang="ts">
import { useReadingsStore } from '../inspect/readings-store';

const readings = useReadingsStore();

const CLOCKS = { gpu: 'GPU time', cpu: 'Worker time' } as const;
const HELP =
  'Means of recent frames. Step is one step of the simulation; draw is the system alone, less an empty picture.';
const inMs = (ms: number | undefined): string => (ms === undefined ? '–' : ms.toFixed(2));
</script>

<template>
  <p v-if="readings.times?.clock === 'none'" class="viewport-note">This GPU has no timer.</p>
  <div v-else-if="readings.times" class="viewport-note times" :title="HELP" @wheel.stop>
    <table aria-label="Time per system">
      <thead>
        <tr>
          <th scope="col">{{ CLOCKS[readings.times.clock] }}, ms</th>
          <th scope="col">Step</th>
          <th scope="col">Draw</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ stepMs, drawMs }, id) in readings.times.systems" :key="id">
          <th scope="row" class="truncate">{{ id }}</th>
          <td>{{ inMs(stepMs) }}</td>
          <td>{{ inMs(drawMs) }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.times {
  max-height: 100%;
  overflow-y: auto;
  pointer-events: auto;
}
table {
  border-spacing: 0;
}
th,
td {
  min-width: 42px;
  max-width: 120px;
  padding: 0;
  font-weight: inherit;
  text-align: right;
}
th:first-child {
  text-align: left;
}
thead {
  color: var(--text-muted);
}
</style>
