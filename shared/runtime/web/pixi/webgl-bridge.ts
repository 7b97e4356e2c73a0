import type { WebGLRenderer } from 'pixi.js';
import lightSource from '#shaders/light.glsl?raw';
import sceneSource from '#shaders/scene.frag.glsl?raw';
import vertex from '#shaders/scene.vert.glsl?raw';
import { CpuBackend } from '../../../engine/cpu/cpu-backend';
import { loadedCode } from '../../runtime';
import { WebGlPainter } from '../webgl-painter';
import type { Bridge, StartRuntime } from './bridge';

const fragment = `#version 300 es\nprecision highp float;\n${lightSource}${sceneSource}`;

/** The CPU back end, drawn in Pixi's own context. */
export async function openBridge(renderer: WebGLRenderer, start: StartRuntime): Promise<Bridge> {
  const painter = new WebGlPainter(renderer.gl);
  const runtime = await start(() => new CpuBackend(loadedCode, painter));
  return {
    runtime,
    program: { gl: { vertex, fragment } },
    down: 1,
    aside(work) {
      const binding = renderer.renderTarget.getBindState();
      // Before, for the defaults that the painter expects. After, because Pixi caches the context's state.
      renderer.resetState();
      try {
        work();
      } finally {
        renderer.resetState();
        renderer.renderTarget.bind(binding);
      }
    },
    release: () => painter.destroy(),
  };
}
