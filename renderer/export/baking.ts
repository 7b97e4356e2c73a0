import { type Ref, shallowRef, watch } from 'vue';
import { asSentence } from '#shared/pack/outline';
import { messageOf } from '../files/message-of';

/** Long enough that a scrub does not start a worker for each of its values. */
export const SETTLE_MS = 200;

export interface Baking<T> {
  /** The last result, which stays until the next is there. */
  readonly value: Readonly<Ref<T | undefined>>;
  readonly problem: Readonly<Ref<string | undefined>>;
  readonly isBusy: Readonly<Ref<boolean>>;
}

/** Runs `bake` whenever `key` changes to a text, and aborts it on the next change or when the component goes. */
export function useBaking<T>(
  key: () => string | undefined,
  bake: (signal: AbortSignal) => Promise<T>,
): Baking<T> {
  const value = shallowRef<T>();
  const problem = shallowRef<string>();
  const isBusy = shallowRef(false);

  async function start(signal: AbortSignal): Promise<void> {
    try {
      const baked = await bake(signal);
      if (!signal.aborted) value.value = baked;
    } catch (error) {
      if (!signal.aborted) [value.value, problem.value] = [undefined, asSentence(messageOf(error))];
    }
    if (!signal.aborted) isBusy.value = false;
  }

  watch(
    key,
    (wanted, _, onCleanup) => {
      problem.value = undefined;
      isBusy.value = wanted !== undefined;
      if (wanted === undefined) return void (value.value = undefined);
      const running = new AbortController();
      const timer = setTimeout(() => void start(running.signal), SETTLE_MS);
      onCleanup(() => {
        clearTimeout(timer);
        running.abort();
      });
    },
    { immediate: true },
  );
  return { value, problem, isBusy };
}
