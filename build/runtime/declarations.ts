import { dirname, join, posix, relative, sep } from 'node:path';
import ts from 'typescript';
import type { Plugin } from 'vite';
import { ROOT } from '../paths.js';
import { withPrivatesMarked } from './private-names.ts';

const OWN_IMPORT = /(?<=from |import\()(['"])((?:\.|#shared\/)[^'"]*)\1/g;

const outputOf = (source: string, extension: string): string =>
  posix.join('types', ...relative(ROOT, source).split(sep)).replace(/\.ts$/, extension);

/** What plays effects, by its path from the root. Elsewhere an object's keys may be data, such as the ports of a node. */
export const PLAYING = /^shared\/(engine|runtime)\//;

export const pathFromRoot = (path: string): string => relative(ROOT, path).replaceAll(sep, '/');

function readSource(path: string): string | undefined {
  const text = ts.sys.readFile(path);
  return text?.includes('private ') && PLAYING.test(pathFromRoot(path)) ? withPrivatesMarked(text) : text;
}

export interface Declarations {
  /** The text of each `.d.ts`, by its path in the bundle. */
  readonly files: ReadonlyMap<string, string>;
  /** The sources with their private members marked, and the types of the platform and of the libraries that they use. */
  readonly program: ts.Program;
}

/**
 * `NAME.d.ts` for each entry, and under `types` the declarations that those reach, less what is `@internal`.
 * Their imports become relative and get an extension, so that every `moduleResolution` finds them.
 */
export function declare(entries: Readonly<Record<string, string>>): Declarations {
  const configPath = join(ROOT, 'shared/runtime/web/tsconfig.json');
  const { config } = ts.readConfigFile(configPath, ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(configPath), {}, configPath);
  // Checking is the job of `npm run typecheck`, and would take most of the time.
  const emitting = {
    noEmit: false,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    stripInternal: true,
  };
  const host = Object.assign(ts.createCompilerHost(options), { readFile: readSource });
  const program = ts.createProgram(Object.values(entries), { ...options, ...emitting }, host);

  const files = new Map<string, string>();
  const reached = new Set(Object.values(entries));
  for (const source of reached) {
    const portable = (_: string, _quote: string, specifier: string): string => {
      const found = ts.resolveModuleName(specifier, source, options, ts.sys).resolvedModule;
      if (!found) throw new Error(`${source} imports ${specifier}, which has no types.`);
      reached.add(join(found.resolvedFileName));
      const folder = posix.dirname(outputOf(source, '.js'));
      const path = posix.relative(folder, outputOf(found.resolvedFileName, '.js'));
      return `'${path.startsWith('.') ? path : `./${path}`}'`;
    };
    const { diagnostics } = program.emit(program.getSourceFile(source), (_, text) =>
      files.set(outputOf(source, '.d.ts'), text.replace(OWN_IMPORT, portable)),
    );
    for (const { messageText } of diagnostics)
      throw new Error(`${source}: ${ts.flattenDiagnosticMessageText(messageText, '\n')}`);
  }
  for (const [name, source] of Object.entries(entries))
    files.set(`${name}.d.ts`, `export * from './${outputOf(source, '.js')}';\n`);
  return { files, program };
}

export function writeDeclarations({ files }: Declarations): Plugin {
  return {
    name: 'declarations',
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
