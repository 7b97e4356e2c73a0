import { defineStore } from 'pinia';
import { type ShallowRef, shallowRef } from 'vue';
import type { PathRequest, PickedPath } from '#shared/host-api';
import { provideDialogs } from '../host/host';

export type UnsavedChoice = 'save' | 'discard';

/** Something that a dialog is asking. No answer means that the user cancelled. */
export interface Question<Subject, Answer> {
  readonly subject: Subject;
  answer(answer: Answer | undefined): void;
}

function ask<Subject, Answer>(
  slot: ShallowRef<Question<Subject, Answer> | undefined>,
  subject: Subject,
): Promise<Answer | undefined> {
  slot.value?.answer(undefined);
  return new Promise((resolve) => {
    slot.value = {
      subject,
      answer(answer) {
        slot.value = undefined;
        resolve(answer);
      },
    };
  });
}

/** The questions that `FileDialogs.vue` is showing. */
export const useFileDialogStore = defineStore('file-dialogs', () => {
  const pathQuestion = shallowRef<Question<PathRequest, PickedPath>>();
  const unsavedQuestion = shallowRef<Question<string, UnsavedChoice>>();

  provideDialogs({ pickPath: (request) => ask(pathQuestion, request) });

  return {
    pathQuestion,
    unsavedQuestion,
    askAboutUnsavedWork: (fileName: string): Promise<UnsavedChoice | undefined> =>
      ask(unsavedQuestion, fileName),
  };
});
