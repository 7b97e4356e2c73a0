import { watch } from 'vue';
import { hashOf, setupOfHash } from '#shared/stage/link';
import type { WorldChoice } from '#shared/stage/setup';
import { useStageStore } from '../stage-store';

/** Safari throws past a hundred changes of the address in ten seconds, which one drag would make. */
const SETTLING_MS = 200;

/** The page's address and the stage's set-up follow each other. `firstLink` counts while there is no hash. */
export function keepInHash(worlds: readonly WorldChoice[], firstLink: string): void {
  const store = useStageStore();
  const read = (): void => void (store.setup = setupOfHash(location.hash || firstLink, worlds));
  read();
  addEventListener('hashchange', read);
  watch(
    () => store.setup,
    (setup, _, onCleanup) => {
      const timer = setTimeout(() => history.replaceState(null, '', hashOf(setup)), SETTLING_MS);
      onCleanup(() => clearTimeout(timer));
    },
  );
}
