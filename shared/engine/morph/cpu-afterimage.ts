import { SPRITE_WORDS } from '../../compiler/sprite-layout';
import type { Light } from '../../light';
import type { Inputs, Layer } from '../backend';
import type { CpuPool } from '../cpu/cpu-pool';
import { ALPHA, at, copy, TRACE_STRIDE } from './cpu-records';
import { type Afterimage, standIn, TRACE_WORDS } from './morpher';
import type { Phase } from './phase';

const { color: COLOR, center: CENTER, size: SIZE, rotation: ROTATION } = SPRITE_WORDS;
const { color, size, rotation, origin, velocity } = TRACE_WORDS;

/** Draws these records in place of the pool's own sprites and ribbons. */
export function showing(pool: CpuPool, sprites: Float32Array): CpuPool {
  // A batch reverses them in place.
  const look = (): Float32Array => (pool.system.onTop === 'oldest' ? sprites.slice() : sprites);
  return standIn(pool, { look, ribbons: () => undefined });
}

export class CpuAfterimage implements Afterimage {
  readonly stride: number;
  readonly count: number;
  readonly traces: Float32Array;

  constructor(
    readonly pool: CpuPool,
    readonly sprites: Float32Array,
  ) {
    this.stride = pool.system.sprite.strideWords;
    this.count = sprites.length / this.stride;
    this.traces = new Float32Array(this.count * TRACE_STRIDE);
  }

  layer(inputs: Inputs, { sinceSec, share }: Phase, light: Light): Layer {
    const { sprites, traces, stride } = this;
    for (let out = 0, trace = 0; out < sprites.length; out += stride, trace += TRACE_STRIDE) {
      copy(traces, trace + color, sprites, out + COLOR, ALPHA);
      sprites[out + COLOR + ALPHA] = at(traces, trace + color + ALPHA) * (1 - share);
      copy(traces, trace + size, sprites, out + SIZE, 2);
      sprites[out + ROTATION] = at(traces, trace + rotation);
      for (let axis = 0; axis < 2; axis++)
        sprites[out + CENTER + axis] =
          at(traces, trace + origin + axis) + at(traces, trace + velocity + axis) * sinceSec;
    }
    const shown = showing(this.pool, sprites);
    const batch: CpuPool['batch'] = (now) => {
      const own = shown.batch(now);
      return { ...own, style: { ...own.style, light } };
    };
    return { inputs, pool: standIn(shown, { batch }) };
  }

  destroy(): void {}
}
