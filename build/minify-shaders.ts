import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { minifyShader } from '../shared/engine/minify-shader.ts';

/** Gives the imports of hand-written WGSL and GLSL their minified text. */
export function minifyShaders(): Plugin {
  return {
    name: 'minify-shaders',
    enforce: 'pre',
    load(id) {
      const path = /^(.*\.(?:wgsl|glsl))\?raw$/.exec(id)?.[1];
      if (!path) return undefined;
      this.addWatchFile(path);
      // Shaders are joined end to end, and the next may start with a directive.
      return `export default ${JSON.stringify(`${minifyShader(readFileSync(path, 'utf8')).trimEnd()}\n`)};`;
    },
  };
}
