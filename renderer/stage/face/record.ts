import { InputError } from '#shared/input-error';

export const RECORDING_SEC = 5;

const WEBM = 'video/webm';
/** The best first. */
const FORMATS = [`${WEBM};codecs=vp9`, `${WEBM};codecs=vp8`];
/** At a browser's own rate, thousands of moving specks turn to mush. */
const BITS_A_PIXEL_A_SECOND = 12;

/** Throws where the browser cannot record WebM. */
export function webmFormat(): string {
  const format = FORMATS.find((each) => globalThis.MediaRecorder?.isTypeSupported(each));
  if (!format) throw new InputError('This browser cannot record WebM.');
  return format;
}

/** Films a canvas from its next picture on. Gives nothing if the signal aborts first. */
export async function recordCanvas(
  canvas: HTMLCanvasElement,
  mimeType: string,
  signal: AbortSignal,
  onStart: () => void,
): Promise<Blob | undefined> {
  if (signal.aborted) return undefined;
  const stream = canvas.captureStream();
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const videoBitsPerSecond = canvas.width * canvas.height * BITS_A_PIXEL_A_SECOND;
    const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond });
    return await new Promise((resolve, reject) => {
      recorder.onstart = () => {
        timer = setTimeout(() => recorder.stop(), RECORDING_SEC * 1000);
        onStart();
      };
      // It is asked for no slices, so the film comes whole, and knows its length.
      recorder.ondataavailable = ({ data }) => resolve(new Blob([data], { type: WEBM }));
      recorder.onerror = () => reject(new InputError("This browser's encoder failed."));
      signal.addEventListener('abort', () => resolve(undefined));
      recorder.start();
    });
  } finally {
    clearTimeout(timer);
    // Which stops the recorder too.
    for (const track of stream.getTracks()) track.stop();
  }
}
