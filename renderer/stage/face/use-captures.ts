import { onScopeDispose, reactive, ref } from 'vue';
import { attempt } from '../../files/attempt';
import { download } from '../../files/download';
import { useNotices } from '../../ui/notices';
import { useScopeSignal } from '../../ui/scope-signal';
import type { StagePlayer } from '../player/stage-player';
import { screenOf, watchScreen } from '../player/watch-canvas';
import { recordCanvas, webmFormat } from './record';
import { fileNameOf } from './wording';

export interface Captures {
  /** `preparing`: the stage takes back what the governor took. */
  readonly recording: 'preparing' | 'running' | undefined;
  savePng(): Promise<void>;
  /** Starts a recording, or drops the one under way. */
  toggleRecording(): Promise<void>;
}

/** Pictures and films of a stage, as downloads. */
export function useCaptures(player: StagePlayer): Captures {
  const notices = useNotices();
  const recording = ref<Captures['recording']>();
  let filming: AbortController | undefined;

  const nameNow = (extension: string): string =>
    fileNameOf(player.world.name, player.state.setup.seed, extension);

  async function savePng(): Promise<void> {
    await attempt('Not saved.', async () => download(nameNow('png'), await player.snapshot()));
  }

  /** A paused stage plays for its film. */
  async function record(signal: AbortSignal): Promise<void> {
    const [format, name, wasPaused] = [webmFormat(), nameNow('webm'), player.state.isPaused];
    recording.value = 'preparing';
    player.play();
    try {
      const film = await player.atFullQuality(() =>
        recordCanvas(player.canvas, format, signal, () => (recording.value = 'running')),
      );
      if (film) download(name, film);
    } finally {
      if (wasPaused) player.pause();
    }
  }

  async function toggleRecording(): Promise<void> {
    if (filming) return filming.abort();
    const { signal } = (filming = new AbortController());
    await attempt('Not recorded.', () => record(signal));
    filming = recording.value = undefined;
  }

  /** A stage that nobody sees makes no pictures, and its film would freeze. */
  function dropRecording(): void {
    if (filming?.signal.aborted === false) notices.note('Not recorded. The stage must stay in view.');
    filming?.abort();
  }

  watchScreen(player.canvas, useScopeSignal(), () => screenOf(player.canvas) ?? dropRecording());
  onScopeDispose(dropRecording);

  return reactive({ recording, savePng, toggleRecording });
}
