import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { minifyShader } from '../shared/engine/minify-shader.ts';

/**
 * Gives each WGSL function's own parameters and variables names of one capital letter, which nothing else has.
 * A function starts and ends at the left margin. A parameter with an attribute keeps its name, for Pixi to find.
 */
function shortenLocals(wgsl: string): string {
  return wgsl.replace(/^fn [^]*?^\}/gm, (whole) => {
    const locals = [...new Set(whole.match(/(?<=\b(?:let|var) )\w+|(?<=[(,]\s*)\w+(?=: )/g))].slice(0, 26);
    return whole.replace(/(?<![.@\w]|@builtin\(|^fn )\w+(?![\w(])/g, (name) =>
      locals.includes(name) ? String.fromCharCode(65 + locals.indexOf(name)) : name,
    );
  });
}

/** Gives the imports of hand-written WGSL and GLSL their minified text. */
export function minifyShaders(): Plugin {
  return {
    name: 'minify-shaders',
    enforce: 'pre',
    load(id) {
      const path = /^(.*\.(?:wgsl|glsl))\?raw$/.exec(id)?.[1];
      if (!path) return undefined;
      this.addWatchFile(path);
      const source = readFileSync(path, 'utf8').replace(/\/\/.*/g, '');
      const text = minifyShader(path.endsWith('.wgsl') ? shortenLocals(source) : source);
      // Shaders are joined end to end, and the next may start with a directive.
      return `export default ${JSON.stringify(`${text.trimEnd()}\n`)};`;
    },
  };
}
