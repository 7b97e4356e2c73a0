import { useAllExtensions } from '#shared/engine/all-extensions';
import { createRuntime } from '#shared/runtime/index';
import { useWebGlExtensions } from '#shared/runtime/web/webgl-extensions';
import { lingerWithWebGl } from '#shared/runtime/web/webgl-linger';
import { WebGlScreen } from '#shared/runtime/web/webgl-screen';
import { HUGE, NOT_FINITE, SIZE } from '../../support/bad-numbers';
import { trailTrialsOn } from '../../support/bad-trails';

/** Runs in a page, and gives the faults of each trial. */
export async function faultsWithWebGl() {
  useAllExtensions();
  useWebGlExtensions();
  const gl = new OffscreenCanvas(...SIZE).getContext('webgl2', { antialias: false });
  const screen = new WebGlScreen(gl);
  const trials = trailTrialsOn(await createRuntime({ backend: 'cpu', painter: screen }), lingerWithWebGl(gl));
  const presented = (target) => {
    const bytes = new Uint8Array(4 * target.width * target.height);
    screen.present(target);
    gl.readPixels(0, 0, target.width, target.height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return Float32Array.from(bytes, (byte) => byte / 255);
  };
  const poisons = Object.entries({ ...NOT_FINITE, huge: HUGE.huge });
  return {
    sprites: await trials.faultsIn('look', poisons),
    ribbons: await trials.faultsIn('ribbons', poisons),
    blindingLight: await trials.faultsOfBlindingLight(presented),
  };
}
