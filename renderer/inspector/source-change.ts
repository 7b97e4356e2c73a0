import { produce } from 'immer';
import { setOption } from '#shared/document/edits/graph';
import type { Gesture } from '#shared/document/history';
import type { OptionAddress } from '#shared/document/option-address';
import type { Effect } from '#shared/document/schema';
import { differingPart, type Keystroke, startsUndoStep, type Typing } from '../code/typing';
import { useDocumentStore } from '../document/document-store';

/**
 * Types a node's source. Each text is applied to the effect as it was when typing began, so a port that is
 * away for a few keystrokes comes back with all that it held.
 */
export function typingInto({ system, node, option }: OptionAddress, sourceNow: () => string): Typing {
  const document = useDocumentStore();
  let run: { start: Effect; latest: Effect; text: string; gesture?: Gesture; last?: Keystroke } | undefined;
  return {
    set(text) {
      // An undo or another edit ends the run, even while the editor keeps the focus.
      if (run?.latest !== document.effect)
        run = { start: document.effect, latest: document.effect, text: sourceNow() };
      const keystroke = { ...differingPart(run.text, text), atMs: performance.now() };
      if (startsUndoStep(run.last, keystroke)) {
        run.gesture?.commit();
        run.gesture = document.begin(`Change ${option}`);
      }
      const typed = produce(run.start, setOption(system, node, option, text));
      run.gesture?.apply((draft) => Object.assign(draft, typed));
      run = { ...run, latest: document.effect, text, last: keystroke };
    },
    finish() {
      run?.gesture?.commit();
      run = undefined;
    },
  };
}
