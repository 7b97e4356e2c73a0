<script setup lang="ts">
import UiButton from '../ui/UiButton.vue';
import UiDialog from '../ui/UiDialog.vue';
import type { Choice, Question } from './file-dialog-store';

defineProps<{ question: Question<Choice, string> }>();
</script>

<template>
  <UiDialog open :title="question.subject.title" :width-px="420" @update:open="question.answer(undefined)">
    <p class="message">
      <strong>{{ question.subject.fileName }}</strong> {{ question.subject.message }}
    </p>
    <template #footer>
      <div class="choices">
        <UiButton
          v-for="(label, choice, index) in question.subject.choices"
          :key="choice"
          :primary="index === 0"
          @click="question.answer(choice)"
        >
          {{ label }}
        </UiButton>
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
.choices > :nth-child(3) {
  margin-right: auto;
}
</style>
