import type { GlProgramOptions, GpuProgramOptions, WebGLRenderer, WebGPURenderer } from 'pixi.js';
import type { Backend } from '../../../engine/backend';
import type { Runtime } from '../../runtime';

export type StartRuntime = (open: () => Backend) => Promise<Runtime>;

export type PixiRenderer = WebGLRenderer | WebGPURenderer;

/** All that differs between Pixi's two renderers. A page downloads only the one that it uses. */
export interface Bridge {
  readonly runtime: Runtime;
  /** The overlay's shader. */
  readonly program: { gl: GlProgramOptions } | { gpu: GpuProgramOptions };
  /** Which way the rows of a target run in clip space. */
  readonly down: 1 | -1;
  /** Has drawing of our own take effect at this point of Pixi's frame. */
  aside(work: () => void): void;
  /** Frees what it holds of the context, to be made again if it is needed. */
  release?(): void;
}
