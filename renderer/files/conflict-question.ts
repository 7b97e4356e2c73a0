import type { DocumentTab } from '../tabs/document-tab';
import { attempt } from './attempt';
import { keepOwnVersion, reloadFromDisk } from './disk-changes';
import type { Choice, Question } from './file-dialog-store';
import { saveTabAs } from './saving';

const ACTIONS: Record<string, (tab: DocumentTab) => Promise<unknown>> = {
  keep: keepOwnVersion,
  saveAs: saveTabAs,
  reload: reloadFromDisk,
};

/** What to ask about a file that changed under unsaved edits. Left unanswered, Save asks before it replaces. */
export function conflictQuestion(tab: DocumentTab): Question<Choice, string> | undefined {
  if (!tab.needsDecision.value) return undefined;
  const disk = tab.disk.value;
  const choices = { keep: 'Keep mine', saveAs: 'Save mine as…' };
  return {
    subject: {
      title: 'The file has changed',
      fileName: tab.name.value,
      ...(disk.is === 'unreadable'
        ? { message: `was changed by another program, and cannot be read now. ${disk.problem}`, choices }
        : {
            message: 'was changed by another program, and has unsaved changes here. A reload can be undone.',
            choices: { ...choices, reload: 'Reload' },
          }),
    },
    answer(choice) {
      tab.needsDecision.value = false;
      void attempt('That did not work.', async () => ACTIONS[choice ?? '']?.(tab));
    },
  };
}
