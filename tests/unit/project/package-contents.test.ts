// What `npm run test:install` would find, without the minutes that it takes.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join, posix, sep } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { PRODUCT_BUNDLES } from '../../../build/bundles.js';
import { DIST, ROOT } from '../../../build/paths.js';
import { SCHEMAS } from '../../../build/schemas/index';

const OWN = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const MOST_UNPACKED_BYTES = 30e6;

const onDisk = (path) =>
  path.startsWith('dist/') ? join(DIST, path.slice('dist/'.length)) : join(ROOT, path);

function filesAt(path) {
  if (statSync(onDisk(path)).isFile()) return [path];
  return readdirSync(onDisk(path), { recursive: true })
    .map((name) => `${path}/${name.replaceAll(sep, '/')}`)
    .filter((each) => statSync(onDisk(each)).isFile());
}

describe('the tarball', () => {
  const shipped = OWN.files.flatMap(filesAt);

  test('holds every entry, bundle, schema and asset, and no source or test', () => {
    const entries = [
      OWN.main,
      ...Object.values(OWN.bin),
      ...Object.values(OWN.exports).flatMap((entry) => (entry.types ? Object.values(entry) : [])),
    ];
    const needed = [
      ...entries.map((path) => posix.normalize(path)),
      ...PRODUCT_BUNDLES.flatMap((name) => filesAt(`dist/${name}`)),
      ...Object.keys(SCHEMAS).map((name) => `schemas/${name}.schema.json`),
      ...['effects', 'packs', 'textures', 'worlds'].flatMap((folder) => filesAt(`assets/${folder}`)),
    ];
    expect(needed.filter((path) => !shipped.includes(path))).toEqual([]);
    expect(shipped.filter((path) => /(?<!\.d)\.(ts|vue|map)$|^tests\//.test(path))).toEqual([]);
    expect(shipped.reduce((sum, path) => sum + statSync(onDisk(path)).size, 0)).toBeLessThan(
      MOST_UNPACKED_BYTES,
    );
    expect(readFileSync(onDisk(OWN.bin.sparkloom), 'utf8')).toMatch(/^#!\/usr\/bin\/env node\n/);
  });

  test('imports only itself and its dependencies, and has no dependency that it does not use', () => {
    const code = shipped.filter((path) => /^dist\/(cli|runtime|shell)\/.*\.(js|ts)$/.test(path));
    const packages = new Set();
    for (const path of code) {
      const text = readFileSync(onDisk(path), 'utf8');
      const { importedFiles, typeReferenceDirectives } = ts.preProcessFile(text);
      // Fonts and WASM are found by name, and not imported.
      const located = text.match(/(?<=")[@a-z][\w@./-]+\/[\w./-]+\.(wasm|ttf)(?=")/g) ?? [];
      for (const name of [
        ...[...importedFiles, ...typeReferenceDirectives].map(({ fileName }) => fileName),
        ...located,
      ]) {
        if (name.startsWith('.')) {
          const target = onDisk(posix.join(posix.dirname(path), name));
          expect(
            existsSync(path.endsWith('.ts') ? target.replace(/\.js$/, '.d.ts') : target),
            `${path}: ${name}`,
          ).toBe(true);
        } else if (!isBuiltin(name) && !(name === 'electron' && path.startsWith('dist/shell/'))) {
          packages.add(/^(@[^/]+\/)?[^/]+/.exec(name)[0]);
        }
      }
    }
    expect([...packages].sort()).toEqual(
      Object.keys({ ...OWN.dependencies, ...OWN.peerDependencies }).sort(),
    );
  });
});

describe('on Windows and macOS', () => {
  test('no script needs a POSIX shell', () => {
    const posixOnly = /['`$;*~<>]|(^|&& )(\w+=|\.\/|(rm|cp|mv|mkdir|cat|sh|bash|export) )/;
    expect(Object.values(OWN.scripts).filter((script) => posixOnly.test(script))).toEqual([]);
  });

  test('every file can be checked out', () => {
    const paths = [
      'assets',
      'build',
      'docs',
      'electron',
      'renderer',
      'schemas',
      'shaders',
      'shared',
      'tests',
    ].flatMap(filesAt);
    const refused = /[<>:"|?*\\]|[. ](\/|$)|\/(con|prn|aux|nul|com\d|lpt\d)(\.|\/|$)|.{150}/i;
    expect(paths.filter((path) => refused.test(path))).toEqual([]);
    expect(new Set(paths.map((path) => path.toLowerCase())).size).toBe(paths.length);
  });
});
