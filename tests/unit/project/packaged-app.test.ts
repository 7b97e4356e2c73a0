import { execFileSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { extractAll } from '@electron/asar';
import { getConfig, validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { FILE_FORMATS } from '#shared/document/formats';
import { connectRpc } from '#shared/host-rpc';
import { ROOT } from '../../../build/paths.js';
import { imageOf } from '../../support/images';
import { startBuiltApp } from '../support/electron/built-app';
import { StandInElectron } from '../support/electron/electron';
import { jpegOf, losslessWebpOf } from '../support/encoders';
import { filesIn } from '../support/pack-folder';
import { tempFolder } from '../../support/temp-folder';

test("the release's configuration fits electron-builder's schema, and claims each of our formats", async () => {
  const config = await getConfig(ROOT, 'build/electron-builder.release.yml', null);
  await validateConfiguration(config, { isEnabled: false });
  expect(config.fileAssociations.map(({ ext }) => `.${ext}`).sort()).toEqual(
    Object.values(FILE_FORMATS)
      .map(({ extension }) => extension)
      .sort(),
  );
  expect(config.electronFuses).toMatchObject({ runAsNode: false, onlyLoadAppFromAsar: true });
  // The least that electron-builder takes for each system.
  for (const [icon, leastPx] of [
    [config.mac.icon, 512],
    [config.win.icon, 256],
    [`${config.linux.icon}/256x256.png`, 256],
  ])
    expect(readFileSync(join(ROOT, icon)).readUInt32BE(16)).toBeGreaterThanOrEqual(leastPx);
});

describe('the archive of the last build', () => {
  let root, app, resources;

  beforeAll(() => {
    root = realpathSync(mkdtempSync(join(tmpdir(), 'sparkloom app ')));
    // Outside the checkout, it finds no package but its own and the stand-in.
    app = join(root, 'node_modules/app');
    resources = join(root, 'out/linux-unpacked/resources');
    // electron-builder only copies and renames Electron's binary.
    mkdirSync(join(root, 'binary/resources'), { recursive: true });
    writeFileSync(join(root, 'binary/electron'), '');
    const command = createRequire(import.meta.url).resolve('electron-builder/cli.js');
    const places = [`-c.electronDist=${join(root, 'binary')}`, `-c.directories.output=${join(root, 'out')}`];
    const args = ['--config', 'build/electron-builder.yml', '--linux', '--x64', '--dir', ...places];
    execFileSync(process.execPath, [command, ...args], {
      cwd: ROOT,
      env: { ...process.env, NO_UPDATE_NOTIFIER: '1' },
    });
    extractAll(join(resources, 'app.asar'), app);
  });
  afterAll(() => rmSync(root, { recursive: true, force: true }));

  test('holds no native addon, and nothing lies unpacked beside it', () => {
    const paths = readdirSync(app, { recursive: true, encoding: 'utf8' });
    expect(paths.filter((path) => /\.(node|so|dylib|dll|exe)$/.test(path))).toEqual([]);
    expect(readdirSync(resources)).toEqual(['app.asar']);
  });

  test('starts, serves its window, and has all that its host loads', async () => {
    const folder = tempFolder();
    const electron = new StandInElectron({ isPackaged: true, documentsFolder: folder.root });
    vi.stubEnv('SPARKLOOM_CONFIG', folder.path('settings'));
    onTestFinished(() => void vi.unstubAllEnvs());
    await startBuiltApp(app, electron);
    const { options, window, state } = electron.windows[0];
    expect(readFileSync(options.icon).length).toBeGreaterThan(0);
    // As in the sandbox, where it can require nothing else.
    const require = (name) => ({ electron: electron.module })[name] ?? expect.unreachable(name);
    compileFunction(readFileSync(options.webPreferences.preload, 'utf8'), ['require'])(require);
    const host = connectRpc(electron.exposed.sparkloomHostPort, {});

    await expectWindowServed(electron, state.url);
    await expectImportsToLoad();
    await expectHostToWork(host, electron, folder);
    window.destroy();
  });

  async function expectWindowServed(electron, url) {
    for (const [path, built] of Object.entries(filesIn(join(ROOT, 'dist/window'), readFileSync))) {
      if (path.startsWith('.')) continue;
      const served = await (await electron.fetch(url + path)).arrayBuffer();
      expect(built.equals(Buffer.from(served)), path).toBe(true);
    }
    const page = await electron.fetch(url);
    const policy = page.headers.get('Content-Security-Policy');
    expect(policy).toMatch(/default-src '(self|none)';/);
    expect(policy).toContain("script-src 'self' 'wasm-unsafe-eval';");
    const types = [];
    for (const [, path] of (await page.text()).matchAll(/(?:src|href)="(.+?)"/g))
      types.push((await electron.fetch(new URL(path, url).href)).headers.get('Content-Type'));
    expect(new Set(types)).toEqual(new Set(['image/svg+xml', 'text/javascript', 'text/css']));
    for (const other of ['app://other/', `${url}../shell/main.js`, `${url}missing.js`])
      expect((await electron.fetch(other)).status, other).toBe(404);
  }

  /** Those too that the host puts off until a file needs them. */
  async function expectImportsToLoad() {
    const chunks = Object.entries(filesIn(join(app, 'dist/shell'), (path) => readFileSync(path, 'utf8')));
    const late = chunks.flatMap(([, code]) =>
      [...code.matchAll(/\bimport\("([^"]+)"\)/g)].map(([, name]) => name),
    );
    expect(late).toContain('chokidar');
    const loader = join(app, 'dist/shell/load.js');
    writeFileSync(loader, 'export const load = (name) => import(name);');
    const { load } = await import(/* @vite-ignore */ pathToFileURL(loader).href);
    for (const name of late) await load(name);
  }

  async function expectHostToWork(host, electron, folder) {
    const examples = await host.listExamples();
    expect(examples).toHaveLength(readdirSync(join(ROOT, 'assets/effects')).length);
    const { id, text } = await host.openExample('campfire');
    expect((await host.listBuiltInTextures()).map(({ name }) => name)).toContain('glow');
    // The SVG rasteriser, and the font.
    expect((await host.drawText('Hi')).data).toContain(255);
    // Each of these decoders is WASM.
    for (const [name, encode] of Object.entries({ 'dot.webp': losslessWebpOf, 'dot.jpg': jpegOf })) {
      electron.picked = [folder.write(name, await encode(imageOf(5, 3, () => [255, 0, 0, 255])))];
      const { frames } = await host.loadTexture(id, await host.pickTexture(id));
      expect(frames[0].image).toMatchObject({ width: 5, height: 3 });
    }

    electron.picked = [folder.path('fire/campfire.sparkloom')];
    await host.saveDocumentAs(id, text, 'campfire');
    expect(folder.read('fire/campfire.sparkloom')).not.toContain('node_modules');
    await host.closeDocument(id);

    electron.picked = [folder.path('site')];
    await host.exportStagePage('', undefined);
    const built = readdirSync(join(ROOT, 'dist/stage')).filter((name) => !name.startsWith('.'));
    expect(readdirSync(folder.path('site')).sort()).toEqual([...built, 'index.html', 'worlds.js'].sort());
  }
});
