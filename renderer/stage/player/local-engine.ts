import { useAllExtensions } from '#shared/engine/all-extensions';
import type { Painter } from '#shared/engine/cpu/painter';
import type { CodeLoader } from '#shared/engine/cpu/system-code';
import { GpuBackend } from '#shared/engine/gpu/gpu-backend';
import { createRuntime } from '#shared/runtime/index';
import type { BackendChoice, StageEngine } from '#shared/stage/engine-api';
import { LONGEST_UPDATE_SEC, Show } from '#shared/stage/show';
import type { World } from '#shared/stage/world';
import { Easel } from '../../preview/cpu/easel';
import { CpuSurface } from './cpu-surface';
import { GpuSurface } from './gpu-surface';

/** An engine on the calling thread, which must be able to load the worlds' code. */
export async function openLocalEngine(
  worlds: readonly World[],
  backend: BackendChoice,
  loadCode: CodeLoader,
): Promise<StageEngine<ImageBitmap>> {
  useAllExtensions();
  let easel: Easel | undefined;
  // An easel that loses its context goes on in software by itself, and WebGPU needs none.
  const easelNow = (): Easel => (easel ??= new Easel(() => {}));
  const painter: Painter = {
    concurrency: 1,
    createTarget: (...size) => easelNow().createTarget(...size),
    paint: (...what) => easelNow().paint(...what),
  };
  const runtime = await createRuntime({ backend, painter, maxFrameSec: LONGEST_UPDATE_SEC });
  const surface =
    runtime.backend instanceof GpuBackend ? new GpuSurface(runtime.backend) : new CpuSurface(easelNow());
  const show = new Show(runtime, worlds, loadCode, surface.linger);
  const lost = new Promise<void>((resolve) => runtime.on('lost', resolve));
  return {
    take: (cue, motion) => show.take(cue, motion),
    async frame(beat) {
      const made = await surface.render(beat.sizePx, {
        isMeasured: 'seconds' in beat.advance,
        play: (timed) => show.play(beat, timed),
        draw: (target) => show.draw(target),
      });
      return {
        ...made,
        steps: show.steps,
        isMorphing: show.isMorphing,
        adapterName: surface.adapterName,
      };
    },
    countAlive: async () => (await show.instance?.readCounts())?.alive ?? 0,
    untilLost: () => lost,
    destroy() {
      runtime.destroy();
      easel?.destroy();
    },
  };
}
