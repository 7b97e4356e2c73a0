import type { RenderTarget } from './backend';

/** Takes a value, capped at 1, to `value × kept − cut`. */
export interface Fade {
  readonly kept: number;
  readonly cut: number;
}

/** Raises each value of `target` to that of the faded `past`, which is stretched to its size. */
export type Linger = (target: RenderTarget, past: RenderTarget, fade: Fade) => void;

/** A plain exponential would never reach black. This one is lowered until it does, this many halvings in. */
const HALVINGS = 5;

/** Over a share of the time in which white turns black. Two in a row come to that of their sum. */
export function fadeOver(share: number): Fade {
  const kept = 2 ** (-HALVINGS * share);
  return { kept, cut: (1 - kept) / (2 ** HALVINGS - 1) };
}
