import { relative, sep } from 'node:path';
import { minifySync, type Plugin, type Rolldown } from 'vite';
import type { Declarations } from './declarations.ts';
import { type Contents, internalNames } from './internal-names.ts';
import { ROOT } from './paths.js';

/** In the order in which minifiers hand them out, since gzip makes the most of few and frequent letters. */
const LETTERS = [...'etnrisoalcudfhpmgvbyxwkjqzABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const MEMBER_NAMES = [...LETTERS, ...LETTERS.flatMap((first) => LETTERS.map((second) => first + second))];
/** Generated code numbers its own variables after small letters. */
const SHADER_NAMES = [...'0123456789'].flatMap((digit) => LETTERS.slice(26).map((letter) => letter + digit));

function pairUp(
  names: readonly string[],
  short: readonly string[],
  taken: ReadonlySet<string>,
): Map<string, string> {
  const free = short.filter((name) => !taken.has(name));
  return new Map(names.map((name, at) => [name, free[at] ?? name]));
}

function contentsOf(modules: readonly Rolldown.ModuleInfo[]): Contents {
  const codeOf = (path: RegExp): string[] =>
    modules.filter(({ id }) => path.test(id)).map(({ code }) => code ?? '');
  return {
    modules: new Set(modules.map(({ id }) => relative(ROOT, id).replaceAll(sep, '/'))),
    shaders: codeOf(/\?raw$/).map((code) => code.replaceAll('\\n', '\n')),
    libraries: codeOf(/node_modules/),
    lazyExports: modules.flatMap(({ dynamicImporters, exports }) =>
      dynamicImporters.length > 0 ? exports : [],
    ),
  };
}

/** A game's minifier shortens variables, but has to leave members and shaders alone. This shortens the internal ones. */
export function shortenNames(declarations: Declarations): Plugin {
  let [members, words] = [new Map<string, string>(), new Map<string, string>()];
  return {
    name: 'shorten-names',
    buildEnd() {
      const modules = [...this.getModuleIds()].sort().flatMap((id) => this.getModuleInfo(id) ?? []);
      const names = internalNames(declarations, contentsOf(modules));
      members = pairUp(names.members, MEMBER_NAMES, names.takenMembers);
      words = pairUp(names.shaderWords, SHADER_NAMES, names.takenWords);
    },
    renderChunk(code, { fileName }) {
      // An escape such as \n is no part of the word after it.
      const reworded = code.replace(/\\.|[\w$]+/g, (word) => words.get(word) ?? word);
      const result = minifySync(fileName, reworded, {
        module: true,
        compress: false,
        mangle: false,
        codegen: { removeWhitespace: false, comments: true },
        mangleProps: {
          include: new RegExp(`^(${[...members.keys()].join('|')})$`),
          cache: Object.fromEntries(members),
        },
      });
      for (const { message } of result.errors) this.error(`${fileName}: ${message}`);
      return result.code;
    },
  };
}
