import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import ts from 'typescript';
import { onTestFinished } from 'vitest';
import { ROOT } from '../../build/paths.js';
import { RUNTIME_ENTRIES } from '../../build/runtime-entries.js';

const SOURCES = Object.fromEntries(
  Object.entries(RUNTIME_ENTRIES).map(([name, path]) => [
    name === 'index' ? 'sparkloom' : `sparkloom/${name}`,
    path,
  ]),
);

/** A game's folder for one test, holding `files` by their paths. It lies where the repository's packages resolve. */
export function gameFolder(files) {
  mkdirSync(join(ROOT, 'dist'), { recursive: true });
  const folder = mkdtempSync(join(ROOT, 'dist', 'samples-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const write = (name, contents) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
    return join(folder, name);
  };
  for (const [name, contents] of Object.entries(files)) write(name, contents);

  return {
    folder,
    /** What a strict TypeScript, with the DOM's types and the package's, says of these files. */
    typeErrors(...names) {
      const paths = names.map((name) => join(folder, name));
      const { options } = ts.convertCompilerOptionsFromJson(
        {
          strict: true,
          target: 'ES2023',
          module: 'ESNext',
          moduleResolution: 'bundler',
          skipLibCheck: true,
          types: ['@webgpu/types'],
          paths: Object.fromEntries(Object.entries(SOURCES).map(([name, path]) => [name, [path]])),
        },
        ROOT,
      );
      const program = ts.createProgram(paths, options);
      return paths
        .map((path) => program.getSourceFile(path))
        .flatMap((file) => [
          ...program.getSyntacticDiagnostics(file),
          ...program.getSemanticDiagnostics(file),
        ])
        .map(({ file, start, messageText }) => {
          const line = file.text.split('\n')[file.getLineAndCharacterOfPosition(start).line];
          return `${line.trim()}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
        });
    },
    /** Runs a file in this process, on the package's sources, and gives its exports. */
    run(name) {
      const code = readFileSync(join(folder, name), 'utf8').replace(
        /(?<=(?:from|import) )'(sparkloom[^']*)'/g,
        (_, specifier) => JSON.stringify(SOURCES[`${specifier}-node`] ?? SOURCES[specifier]),
      );
      return import(pathToFileURL(write(name.replace(/\.ts$/, '.run.ts'), code)).href);
    },
  };
}
