import { type Renderer, type Ticker, UPDATE_PRIORITY } from 'pixi.js';
import { InputError } from '../../../input-error';
import type { RuntimeOptions } from '../../create-runtime';
import { type Runtime, runtimeOn } from '../../runtime';
import type { PixiRenderer, StartRuntime } from './bridge';
import { Compositor, compositors } from './compositor';

export interface PixiRuntimeOptions extends Pick<RuntimeOptions, 'maxFrameSec'> {
  /** With `false`, the game calls `runtime.update` itself. */
  readonly autoUpdate?: boolean;
}

/**
 * A runtime that draws with the application's renderer, and is updated by its ticker: WebGPU on Pixi's own
 * device, or else the CPU in Pixi's own WebGL2 context. It is destroyed with the renderer.
 */
export async function createPixiRuntime(
  { renderer, ticker }: { readonly renderer: Renderer; readonly ticker?: Ticker },
  { autoUpdate = true, maxFrameSec }: PixiRuntimeOptions = {},
): Promise<Runtime> {
  if (!isUsable(renderer))
    throw new InputError('Effects need a Pixi application that has finished its init, on WebGPU or WebGL2.');
  const start: StartRuntime = (open) => runtimeOn(open, maxFrameSec);
  const bridge =
    'gpu' in renderer
      ? await (await import('./webgpu-bridge')).openBridge(renderer, start)
      : await (await import('./webgl-bridge')).openBridge(renderer, start);
  const { runtime } = bridge;
  const compositor = new Compositor(renderer, bridge);
  compositors.set(runtime.backend, compositor);
  const tick = ({ deltaMS }: Ticker): void => runtime.update(deltaMS / 1000);
  // After the game's own listeners have moved things, and before Pixi renders.
  if (autoUpdate) ticker?.add(tick, undefined, UPDATE_PRIORITY.LOW + 1);

  const listening = new AbortController();
  // What a lost context held is made again when it is next needed.
  const forget = (): void => {
    compositor.freeFilms();
    bridge.release?.();
  };
  renderer.canvas.addEventListener('webglcontextlost', forget, listening);
  const { postrender, destroy } = renderer.runners;
  const watcher = { destroy: () => release() };
  const destroyRuntime = runtime.destroy.bind(runtime);
  const release = (): void => {
    if (runtime.isDestroyed) return;
    listening.abort();
    postrender.remove(compositor);
    // An application destroys its ticker first, which then has no list to be removed from.
    if (autoUpdate && ticker?.count) ticker.remove(tick);
    compositor.destroy();
    bridge.release?.();
    destroyRuntime();
  };
  postrender.add(compositor);
  destroy.add(watcher);
  runtime.destroy = () => {
    destroy.remove(watcher);
    release();
  };
  return runtime;
}

const isUsable = (renderer: Renderer | undefined): renderer is PixiRenderer =>
  !!renderer && ('gpu' in renderer || ('gl' in renderer && renderer.context.webGLVersion === 2));
