import { madeBy } from '../../lookup';
import type { Linger } from '../fade';
import { SoftwareTarget } from './software-painter';

export const lingerInSoftware: Linger = (target, past, { kept, cut }) => {
  const { pixels, width, height } = madeBy(SoftwareTarget, target);
  const old = madeBy(SoftwareTarget, past).pixels;
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * past.height) / height) * past.width;
    for (let x = 0; x < width; x++) {
      const first = 4 * (row + Math.floor(((x + 0.5) * past.width) / width));
      for (let from = first; from < first + 4; from++, at++)
        pixels[at] = Math.max(pixels[at] ?? 0, Math.min(old[from] ?? 0, 1) * kept - cut);
    }
  }
};
