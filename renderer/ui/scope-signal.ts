import { onScopeDispose } from 'vue';

/** Aborts when the calling component goes, and so ends the listeners that are given it. */
export function useScopeSignal(): AbortSignal {
  const living = new AbortController();
  onScopeDispose(() => living.abort());
  return living.signal;
}
