import { worldOf } from '#shared/stage/compile-world';
import { programOf } from './effects';
import { effectFor } from './stage-effect';

export { effectFor };

export function worldFrom(id, options = {}, effect = effectFor(options), images = new Map()) {
  return worldOf(id, effect, programOf(effect), images);
}
