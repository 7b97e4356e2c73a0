<script setup lang="ts">
import { computed } from 'vue';
import { useTabsStore } from '../tabs/tabs-store';
import { useScopeSignal } from '../ui/scope-signal';
import ChoiceDialog from './ChoiceDialog.vue';
import { conflictQuestion } from './conflict-question';
import { useFileDialogStore } from './file-dialog-store';
import PathDialog from './PathDialog.vue';

const dialogs = useFileDialogStore();
const tabs = useTabsStore();

/** A tab out of view is asked about when it is next shown. */
const conflict = computed(() => tabs.active && conflictQuestion(tabs.active));

/** A browser then asks by itself. Electron only keeps the window open, so there the page asks, tab by tab. */
function objectToUnload(event: BeforeUnloadEvent): void {
  if (!tabs.all.some(({ dirty }) => dirty.value)) return;
  event.preventDefault();
  if (window.sparkloomDesktop) setTimeout(async () => (await tabs.closeForGood()) && window.close());
}

window.addEventListener('beforeunload', objectToUnload, { signal: useScopeSignal() });
</script>

<template>
  <PathDialog v-if="dialogs.pathQuestion" :question="dialogs.pathQuestion" />
  <ChoiceDialog
    v-else-if="dialogs.choiceQuestion"
    :key="dialogs.choiceQuestion.subject.title + dialogs.choiceQuestion.subject.fileName"
    :question="dialogs.choiceQuestion"
  />
  <ChoiceDialog v-else-if="conflict" :question="conflict" />
</template>
