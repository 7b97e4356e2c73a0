<script setup lang="ts">
import type { PathEntry, PathRequest, PickedPath } from '#shared/host-api';
import { browse } from '../host/host';
import UiButton from '../ui/UiButton.vue';
import UiDialog from '../ui/UiDialog.vue';
import type { Question } from './file-dialog-store';
import FolderView from './FolderView.vue';
import { usePathPicker } from './path-picker';

const { question } = defineProps<{ question: Question<PathRequest, PickedPath> }>();

const { kind, title, extensions, multiple } = question.subject;
const extension = extensions?.join(' or ');
const wording = {
  open: {
    action: 'Open',
    hint: multiple ? 'Pick files, with Shift or Ctrl for several' : 'Pick a file, or type a path',
    empty: `No ${extension} files in this folder.`,
  },
  save: { action: 'Save', hint: 'A name, or a path', empty: `No ${extension} files in this folder yet.` },
  folder: {
    action: 'Choose',
    hint: 'This folder, or type the name of a new one',
    empty: 'No folders in here.',
  },
}[kind];

const { listing, typed, problem, toReplace, chosenNames, select, enter, forgetOutcome, submit } =
  usePathPicker(question.subject, browse, question.answer);

function choose(file: PathEntry): void {
  select(file);
  void submit();
}
</script>

<template>
  <UiDialog open :title="title" :width-px="660" @update:open="question.answer(undefined)">
    <!-- The name comes first and is shown last, so that the focus starts in it. -->
    <div class="path-dialog" data-testid="path-dialog">
      <label class="name">
        <span>{{ kind === 'folder' ? 'Folder' : 'Name' }}</span>
        <input
          v-model="typed"
          class="field"
          autocomplete="off"
          spellcheck="false"
          :placeholder="wording.hint"
          @input="forgetOutcome"
          @keydown.enter.prevent="submit"
        />
      </label>
      <FolderView
        :listing="listing"
        :selected-names="chosenNames"
        :empty-hint="wording.empty"
        @enter="enter"
        @select="select"
        @choose="choose"
      />
    </div>
    <template #footer>
      <p v-if="problem" class="outcome problem" role="alert">{{ problem }}</p>
      <p v-else-if="toReplace" class="outcome" role="alert">
        {{ toReplace.name }} already exists. Replace it?
      </p>
      <UiButton @click="question.answer(undefined)">Cancel</UiButton>
      <UiButton v-if="toReplace" primary @click="$event.detail < 2 && question.answer(toReplace.path)"
        >Replace</UiButton
      >
      <UiButton v-else primary :disabled="kind !== 'folder' && !typed.trim()" @click="submit">{{
        wording.action
      }}</UiButton>
    </template>
  </UiDialog>
</template>

<style scoped>
.path-dialog {
  display: flex;
  flex-direction: column-reverse;
  gap: 12px;
}
.name {
  display: grid;
  grid-template-columns: 140px minmax(0, 1fr);
  align-items: center;
  gap: 12px;
}
.name span {
  color: var(--text-muted);
  text-align: right;
}
.outcome {
  margin-right: auto;
  color: var(--warning);
  overflow-wrap: anywhere;
}
.problem {
  color: var(--error);
}
</style>
