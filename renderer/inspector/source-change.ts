import { produce } from 'immer';
import { setOption } from '#shared/document/edits/graph';
import { useDocumentStore } from '../document/document-store';
import type { Change } from '../ui/change';

/**
 * Types a node's source as one undo step. Each text is applied to the effect as it was when typing began,
 * so a port that is away for a few keystrokes comes back with all that it held.
 */
export function beginSourceChange(systemId: string, nodeId: string, option: string): Change<string> {
  const document = useDocumentStore();
  const label = `Change ${option}`;
  let gesture = document.begin(label);
  let start = document.effect;
  let latest = start;
  return {
    set: (source) => {
      // Another edit has ended the gesture while the field kept the focus.
      if (document.effect !== latest) [gesture, start] = [document.begin(label), document.effect];
      const { systems } = produce(start, setOption(systemId, nodeId, option, source));
      gesture.apply((draft) => (draft.systems = systems));
      latest = document.effect;
    },
    commit: () => gesture.commit(),
    revert: () => gesture.revert(),
  };
}
