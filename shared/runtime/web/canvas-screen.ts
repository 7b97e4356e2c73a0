import type { RenderTarget } from '../../engine/backend';
import type { Painter } from '../../engine/cpu/painter';
import { InputError } from '../../input-error';
import { present } from '../../lookup';
import { createRuntime, type RuntimeOptions } from '../create-runtime';
import type { Runtime } from '../runtime';

/** Shows a runtime's targets on a canvas. */
export interface CanvasScreen {
  readonly mostSidePx: number;
  /** The target has the canvas's size. With `isOver`, it is laid over what was shown in this frame. */
  present(target: RenderTarget, isOver: boolean): void;
  /** Frees what it holds of the context. WebGL2 makes that again if it goes on. */
  destroy(): void;
}

/** WebGPU if the runtime takes it, and otherwise WebGL2. A page downloads only the one. */
export async function openScreen(
  canvas: HTMLCanvasElement,
  options: RuntimeOptions,
): Promise<{ runtime: Runtime; screen: CanvasScreen }> {
  // A canvas keeps the first kind of context that it gives, so the painter waits until the runtime has chosen.
  const standIn: Painter = {
    concurrency: 1,
    createTarget: (...size) => present(painter, 'a painter').createTarget(...size),
    paint: (...what) => present(painter, 'a painter').paint(...what),
  };
  const runtime = await createRuntime({ ...options, painter: standIn });
  const { device } = runtime;
  const gl = device ? null : canvas.getContext('webgl2', { antialias: false, depth: false });
  const painter = gl ? new (await import('./webgl-screen')).WebGlScreen(gl) : undefined;
  const screen = device ? (await import('./webgpu-screen')).webGpuScreen(canvas, device) : painter;
  if (screen) return { runtime, screen };
  runtime.destroy();
  throw new InputError(
    'The canvas gives no WebGPU or WebGL2 context. It must not have another kind already.',
  );
}
