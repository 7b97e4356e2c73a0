import type { Target } from './writer';

export const framePath = (clipName: string, index: number): string =>
  `frames/${clipName}/${String(index).padStart(4, '0')}.png`;

/** A PNG a frame, untrimmed. */
export const framesTarget: Target = ({ name }, write) => ({
  addFrame: (frame, index) => write(framePath(name, index), frame),
});
