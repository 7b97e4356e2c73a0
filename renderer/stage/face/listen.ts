import { InputError } from '#shared/input-error';
import { own } from '#shared/lookup';
import { followed, levelOf } from './loudness';

/** These are made for calls, and would flatten music. */
const UNPROCESSED = { autoGainControl: false, echoCancellation: false, noiseSuppression: false };

/** By the name of the browser's error. */
const REFUSALS = {
  NotAllowedError: 'The microphone was refused. Allow it in the settings of your browser or system.',
  NotFoundError: 'No microphone was found.',
};

async function openMicrophone(): Promise<MediaStream> {
  if (!navigator.mediaDevices)
    throw new InputError('This browser offers the microphone only over HTTPS, or on this machine.');
  try {
    return await navigator.mediaDevices.getUserMedia({ audio: UNPROCESSED });
  } catch (error) {
    const { name, message } = error as DOMException;
    throw new InputError(own(REFUSALS, name) ?? `The microphone could not be opened: ${message}`);
  }
}

/**
 * Tells the microphone's level in each frame, until the signal aborts or the microphone goes, and then releases
 * it. Call it during a click: a browser starts no audio otherwise.
 */
export async function listen(signal: AbortSignal, onLevel: (level: number) => void): Promise<void> {
  const stream = await openMicrophone();
  const tracks = stream.getTracks();
  let audio: AudioContext | undefined;
  let frame = 0;
  try {
    // The browser's question can stay open for longer than the stage.
    if (signal.aborted) return;
    audio = new AudioContext();
    const analyser = audio.createAnalyser();
    audio.createMediaStreamSource(stream).connect(analyser);
    const samples = new Float32Array(analyser.fftSize);
    let [level, lastMs] = [0, performance.now()];
    const measure = (): void => {
      const nowMs = performance.now();
      analyser.getFloatTimeDomainData(samples);
      [level, lastMs] = [followed(level, levelOf(samples), nowMs - lastMs), nowMs];
      onLevel(level);
      frame = requestAnimationFrame(measure);
    };
    measure();
    await new Promise((resolve, reject) => {
      signal.addEventListener('abort', resolve);
      for (const track of tracks)
        track.addEventListener('ended', () => reject(new InputError('The microphone was disconnected.')));
    });
  } finally {
    cancelAnimationFrame(frame);
    for (const track of tracks) track.stop();
    void audio?.close();
  }
}
