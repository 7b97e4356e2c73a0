import { minifySync, type Plugin, type Rolldown } from 'vite';
import { type Declarations, pathFromRoot, PLAYING } from './declarations.ts';
import { type Contents, type InternalNames, internalNames } from './internal-names.ts';
import { LETTERS } from '../letters.ts';

const PAIRS = LETTERS.slice(0, 26).flatMap((first) => LETTERS.slice(0, 26).map((second) => first + second));

interface Renaming {
  readonly members: ReadonlyMap<string, string>;
  readonly words: ReadonlyMap<string, string>;
}

/** A name for which no short one is left keeps its own. */
function shorten({ members, slots, words, takenMembers, takenWords }: InternalNames): Renaming {
  const free = [...LETTERS, ...PAIRS].filter((name) => !takenMembers.has(name));
  const shared = free.splice(0, Math.max(...slots.values()) + 1);
  const memberNames = members.map((name): [string, string] => {
    const slot = slots.get(name);
    return [name, (slot === undefined ? free.shift() : shared[slot]) ?? name];
  });
  // A word may be a member too. One of a single letter could meet a shader's variable.
  const left = free.filter((name) => name.length > 1 && !takenWords.has(name));
  return { members: new Map(memberNames), words: new Map(words.map((word, at) => [word, left[at] ?? word])) };
}

function contentsOf(modules: readonly Rolldown.ModuleInfo[]): Contents {
  const codeOf = (path: RegExp): string[] =>
    modules.filter(({ id }) => path.test(id)).map(({ code }) => code ?? '');
  return {
    modules: new Set(modules.map(({ id }) => pathFromRoot(id))),
    shaders: codeOf(/\?raw$/).map((code) => code.replaceAll('\\n', '\n')),
    libraries: codeOf(/node_modules/),
    exports: modules.flatMap(({ isEntry, dynamicImporters, exports }) =>
      isEntry || dynamicImporters.length > 0 ? exports : [],
    ),
  };
}

/** A game's minifier shortens variables, but has to leave members and shaders alone. This shortens the internal ones. */
export function shortenNames(declarations: Declarations): Plugin {
  let renaming: Renaming = { members: new Map(), words: new Map() };
  return {
    name: 'shorten-names',
    // The text that the names are found in.
    load: (id) => (PLAYING.test(pathFromRoot(id)) ? declarations.program.getSourceFile(id)?.text : undefined),
    buildEnd() {
      const modules = [...this.getModuleIds()].sort().flatMap((id) => this.getModuleInfo(id) ?? []);
      renaming = shorten(internalNames(declarations, contentsOf(modules)));
    },
    renderChunk(code, { fileName }) {
      const { members, words } = renaming;
      // An escape such as \n is no part of the word after it.
      const reworded = code.replace(/\\.|[\w$]+/g, (word) => words.get(word) ?? word);
      const result = minifySync(fileName, reworded, {
        module: true,
        compress: { joinVars: false, sequences: false },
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
