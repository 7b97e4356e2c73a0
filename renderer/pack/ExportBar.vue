<script setup lang="ts">
import { CircleAlert, CircleCheck, Info, X } from '@lucide/vue';
import { computed } from 'vue';
import { counted } from '#shared/messages';
import { bakesClips } from '#shared/pack/pack';
import CommandButton from '../commands/CommandButton.vue';
import { useCommandStore } from '../commands/command-store';
import ExportProgress from '../export/ExportProgress.vue';
import type { Failure } from '../export/failures';
import { useWorkspaceStore } from '../frame/workspace-store';
import UiButton from '../ui/UiButton.vue';
import { useEffectsStore } from './effects-store';
import { notesOn } from './export-summary';
import { foreseenFailures } from './foreseen-failures';
import { usePackExportStore } from './pack-export-store';
import { usePackSelection } from './pack-selection-store';
import { usePackStore } from './pack-store';

const commands = useCommandStore();
const workspace = useWorkspaceStore();
const pack = usePackStore();
const effects = useEffectsStore();
const selection = usePackSelection();
const exporting = usePackExportStore();

const notes = computed(() => (exporting.result ? notesOn(exporting.result.report) : []));
const toExport = computed(() =>
  bakesClips(pack.current)
    ? counted(effects.outline.clips.length, 'clip')
    : counted(pack.current.effects.length, 'live effect'),
);
const foreseen = computed(() =>
  foreseenFailures(pack.current, effects.outline, (file) => effects.readingOf(file)?.problem !== undefined),
);
const subjectOf = ({ clips: [first, ...others] }: Failure): string | undefined =>
  others.length > 0 ? `${first} and ${others.length} more` : first;

function reveal({ clips }: Failure): void {
  const clip = effects.outline.clips.find(({ name }) => name === clips[0]);
  if (clip) selection.selectClip(clip);
}
</script>

<template>
  <footer v-if="workspace.shown === 'Pack' || exporting.progress" class="export-bar" aria-label="Pack export">
    <div v-if="exporting.failures.length + notes.length > 0" class="remarks">
      <ul aria-label="Failures">
        <li v-for="(failure, index) in exporting.failures" :key="index">
          <CircleAlert class="error" />
          <button v-if="failure.clips.length > 0" type="button" @click="reveal(failure)">
            {{ subjectOf(failure) }}
          </button>
          <span>{{ failure.message }}</span>
        </li>
      </ul>
      <ul aria-label="Notes on the export">
        <li v-for="note in notes" :key="note"><Info /> {{ note }}</li>
      </ul>
    </div>
    <div class="line">
      <template v-if="exporting.progress">
        <span>Exporting pack</span>
        <ExportProgress :progress="exporting.progress" />
        <UiButton @click="commands.action('file.stopExport').run()">Stop</UiButton>
      </template>
      <template v-else-if="exporting.failure ?? exporting.summary">
        <CircleAlert v-if="exporting.failure || exporting.failures.length > 0" class="error" />
        <CircleCheck v-else class="success" />
        <span class="outcome" role="status">{{ exporting.failure ?? exporting.summary }}</span>
        <UiButton
          v-if="exporting.result?.report.clips.length && selection.view !== 'proof'"
          @click="commands.action('clip.proof').run()"
        >
          Show proof
        </UiButton>
        <CommandButton command="file.dismissExport" :icon="X" />
      </template>
      <span v-else-if="exporting.obstacle" class="hint truncate">{{ exporting.obstacle }}</span>
      <template v-else-if="foreseen">
        <CircleAlert class="error" />
        <span class="truncate">{{ foreseen }}</span>
      </template>
      <span v-else class="hint truncate">
        Ready to export {{ toExport }} to
        {{ exporting.folder ?? 'a folder of your choice' }}
      </span>
    </div>
  </footer>
</template>

<style scoped>
.export-bar {
  border-top: 1px solid var(--border);
}
.line {
  display: flex;
  align-items: center;
  gap: 8px;
  min-height: var(--bar-height);
  padding: 0 6px 0 12px;
}
.outcome {
  margin-right: auto;
}
.remarks {
  max-height: 92px;
  padding: 4px 12px;
  overflow-y: auto;
  border-bottom: 1px solid var(--border);
  color: var(--text-muted);
  user-select: text;
}
li {
  display: flex;
  align-items: start;
  gap: 8px;
  padding: 3px 0;
  white-space: pre-line;
  overflow-wrap: anywhere;
}
li .lucide {
  margin-top: 1px;
}
li button {
  flex: none;
  color: var(--text);
  font-weight: 600;
}
li button:hover {
  text-decoration: underline;
}
.error {
  color: var(--error);
}
.success {
  color: var(--success);
}
</style>
