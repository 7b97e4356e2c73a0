// `sparkloom/pack`: what the modules of the pack target `runtime` import. A game has no need to.
// It holds no code of its own, so a bundler puts each part beside the module that imports it.
import type { Rgba, Vec2 } from '../../document/values';
import type { Gradient } from '../../ramps/gradient';

/** @internal */
export * from './optional-parts';
export { unpack } from './unpack';

/** What a knob of each type can be set to. */
export interface KnobTypes {
  f32: number;
  bool: boolean;
  vec2: Vec2;
  vec4: Rgba;
  color: string | Rgba;
  gradient: Gradient;
}
