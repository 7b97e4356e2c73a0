import { Pointer } from '../engine/pointer';
import type { Instance } from './instance';

/** What the instance's pointer nodes read. It is absent until it is moved somewhere. */
export function pointerOf(instance: Instance<object>): Pointer {
  return (instance.playback.pointer ??= new Pointer());
}
