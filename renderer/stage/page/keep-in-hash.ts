import { watch } from 'vue';
import { hashOf, setupOfHash } from '#shared/stage/link';
import type { WorldChoice } from '#shared/stage/setup';
import { useStageStore } from '../stage-store';

/** Safari throws past a hundred changes of the address in ten seconds, which one drag would make. */
const SETTLING_MS = 200;

/** The page's address and the stage's set-up follow each other. `firstLink` counts while there is no hash. */
export function keepInHash(worlds: readonly WorldChoice[], firstLink: string): void {
  const store = useStageStore();
  const read = (hash: string): void => void (store.setup = setupOfHash(hash || firstLink, worlds));
  read(location.hash);
  // On a busy page, the timer below may have written over the new address before this is heard.
  addEventListener('hashchange', ({ newURL }) => read(new URL(newURL).hash));
  watch(
    () => store.setup,
    (setup, _, onCleanup) => {
      const timer = setTimeout(() => history.replaceState(null, '', hashOf(setup)), SETTLING_MS);
      onCleanup(() => clearTimeout(timer));
    },
  );
}
