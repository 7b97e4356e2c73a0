import { onScopeDispose, reactive, ref } from 'vue';
import { attempt } from '../../files/attempt';
import { useScopeSignal } from '../../ui/scope-signal';

export interface FullScreen {
  readonly isOn: boolean;
  toggle(): Promise<unknown>;
}

/** The whole document goes full screen, and not the stage alone, so that notices and dialogs still show. */
export function useFullScreen(): FullScreen {
  const isOn = ref(false);
  const note = (): void => void (isOn.value = document.fullscreenElement !== null);
  document.addEventListener('fullscreenchange', note, { signal: useScopeSignal() });
  onScopeDispose(() => {
    if (isOn.value) void document.exitFullscreen();
  });
  const toggle = (): Promise<unknown> =>
    attempt('No full screen.', () =>
      isOn.value ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
    );
  return reactive({ isOn, toggle });
}
