import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { minifyShader } from '../shared/engine/minify-shader.ts';
import { LETTERS } from './letters.ts';

/** It starts and ends at the left margin. */
const FUNCTION = /^(?!struct)\w+ \w+\([^]*?^\}/gm;
const WGSL_LOCAL = /(?<=\b(?:let|var) )\w+|(?<=[(,]\s*)\w+(?=: )/g;
const GLSL_LOCAL = /(?<=[ (](?:float|u?int|bool|[iub]?vec\d|sampler2D) )\w+\b(?!\()/g;

/** Any word but a member, an attribute, a built-in value and a function. */
const NAME = /(?<![.@\w]|@builtin\(|^fn )\w+(?![\w(])/g;

/**
 * Gives each function's own parameters and variables names of one letter.
 * A parameter with an attribute keeps its name, for Pixi to find.
 */
function shortenLocals(source: string, declared: RegExp): string {
  return source.replace(FUNCTION, (whole) => {
    const locals = [...new Set(whole.match(declared))];
    const words = new Set(whole.match(NAME));
    const free = LETTERS.filter((letter) => !words.has(letter));
    return whole.replace(NAME, (name) => free[locals.indexOf(name)] ?? name);
  });
}

/** Gives the imports of hand-written WGSL and GLSL their minified text, by default less the lines under `#ifdef STUDIO`. */
export function minifyShaders({ keepsStudioLines = false } = {}): Plugin {
  return {
    name: 'minify-shaders',
    enforce: 'pre',
    load(id) {
      const path = /^(.*\.(?:wgsl|glsl))\?raw$/.exec(id)?.[1];
      if (!path) return undefined;
      this.addWatchFile(path);
      const whole = readFileSync(path, 'utf8').replace(/\/\/.*/g, '');
      const source = keepsStudioLines ? whole : whole.replace(/^#ifdef STUDIO\b[^]*?^#endif/gm, '');
      const text = minifyShader(shortenLocals(source, path.endsWith('.wgsl') ? WGSL_LOCAL : GLSL_LOCAL))
        .replaceAll('<storage,read>', '<storage>')
        .replaceAll(',}', '}')
        // One keyword packs better than two. No shader keeps a pointer or a texture in a `let`.
        .replace(/\blet /g, 'var ')
        .replace(/\b0(?=\.\d)|(?<=[1-9]\.)0\b/g, '');
      // Shaders are joined end to end, and the next may start with a directive.
      return `export default ${JSON.stringify(`${text.trimEnd()}\n`)};`;
    },
  };
}
