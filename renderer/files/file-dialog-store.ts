import { defineStore } from 'pinia';
import { type ShallowRef, shallowRef } from 'vue';
import type { PathRequest, PickedPath } from '#shared/host-api';
import { provideDialogs } from '../host/host';

export interface Choice<Answer extends string = string> {
  readonly title: string;
  /** The subject of `message`. */
  readonly fileName: string;
  readonly message: string;
  /** Their labels. The first has the focus, so it must lose nothing. */
  readonly choices: Record<Answer, string>;
}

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
  const choiceQuestion = shallowRef<Question<Choice, string>>();

  provideDialogs({ pickPath: (request) => ask(pathQuestion, request) });

  return {
    pathQuestion,
    choiceQuestion,
    askToChoose: <Answer extends string>(choice: Choice<Answer>): Promise<Answer | undefined> =>
      ask<Choice, string>(choiceQuestion, choice) as Promise<Answer | undefined>,
  };
});
