<script setup lang="ts">
import UiButton from '../ui/UiButton.vue';
import UiDialog from '../ui/UiDialog.vue';
import type { Question, UnsavedChoice } from './file-dialog-store';

defineProps<{ question: Question<string, UnsavedChoice> }>();
</script>

<template>
  <UiDialog open title="Save your changes?" :width-px="400" @update:open="question.answer(undefined)">
    <p class="message">
      <strong>{{ question.subject }}</strong> has changes that are lost unless you save them.
    </p>
    <template #footer>
      <!-- Save comes first, so that it has the focus and Enter loses nothing. -->
      <div class="choices">
        <UiButton primary @click="question.answer('save')">Save</UiButton>
        <UiButton @click="question.answer(undefined)">Cancel</UiButton>
        <UiButton class="discard" @click="question.answer('discard')">Don't save</UiButton>
      </div>
    </template>
  </UiDialog>
</template>

<style scoped>
.message {
  overflow-wrap: anywhere;
}
.choices {
  display: flex;
  flex: 1;
  flex-direction: row-reverse;
  gap: 8px;
}
.discard {
  margin-right: auto;
}
</style>
