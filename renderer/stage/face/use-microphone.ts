import { computed, onScopeDispose, reactive, ref, shallowRef, watchEffect } from 'vue';
import type { World } from '#shared/stage/world';
import { messageOf } from '../../files/message-of';
import { useNotices } from '../../ui/notices';
import type { StagePlayer } from '../player/stage-player';
import { listen } from './listen';
import { drivenKnobOf } from './wording';

export interface Microphone {
  readonly isOn: boolean;
  /** From 0 to 1. Undefined until the browser has allowed it. */
  readonly level: number | undefined;
  /** Undefined in a world that has none to drive. */
  readonly knob: string | undefined;
  choose(knob: string): void;
  /** Only for a click's handler, so it is no command. */
  toggle(): Promise<void>;
}

/** Lets the microphone drive a knob, for no longer than the calling component lives. */
export function useMicrophone(player: Pick<StagePlayer, 'drive'>, world: () => World): Microphone {
  const notices = useNotices();
  const listening = shallowRef<AbortController>();
  const level = ref<number>();
  const chosen = ref<string>();
  const knob = computed(() => drivenKnobOf(world(), chosen.value));

  function stop(): void {
    listening.value?.abort();
    listening.value = level.value = undefined;
  }

  async function start(): Promise<void> {
    const { signal } = (listening.value = new AbortController());
    try {
      await listen(signal, (heard) => (level.value = heard));
    } catch (error) {
      if (signal.aborted) return;
      stop();
      notices.error(messageOf(error));
    }
  }

  watchEffect(() =>
    player.drive(
      knob.value === undefined || level.value === undefined
        ? undefined
        : { knob: knob.value, level: level.value },
    ),
  );
  onScopeDispose(stop);

  return reactive({
    isOn: computed(() => listening.value !== undefined),
    level,
    knob,
    choose: (name: string) => void (chosen.value = name),
    toggle: async () => (listening.value ? stop() : start()),
  });
}
