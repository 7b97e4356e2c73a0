import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const DRIVER_MANIFEST = 'vk_swiftshader_icd.json';

/** An installed browser of the Chromium family. The SPARKLOOM_CHROMIUM setting comes first. */
export function findChromium(): string | undefined {
  return installedBrowsers()[0];
}

/** The manifest of SwiftShader, the Vulkan driver that comes with Chromium and needs no GPU. */
export function findSoftwareDriver(): string | undefined {
  return installedBrowsers()
    .flatMap(libraryFolders)
    .map((folder) => join(folder, DRIVER_MANIFEST))
    .find(existsSync);
}

function installedBrowsers(): string[] {
  const setting = process.env.SPARKLOOM_CHROMIUM;
  const names = [...(setting ? [setting] : []), ...COMMANDS, ...usualPlaces(), ...playwrightDownloads()];
  return names.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
}

function usualPlaces(): string[] {
  if (process.platform === 'darwin') {
    return ['/Applications', join(homedir(), 'Applications')].flatMap((folder) =>
      ['Chromium', 'Google Chrome', 'Microsoft Edge'].map((name) => join(folder, macExecutable(name))),
    );
  }
  if (process.platform === 'win32') {
    return ['LOCALAPPDATA', 'PROGRAMFILES', 'PROGRAMFILES(X86)']
      .flatMap((variable) => process.env[variable] ?? [])
      .flatMap((folder) => [
        join(folder, 'Chromium/Application/chrome.exe'),
        join(folder, 'Google/Chrome/Application/chrome.exe'),
        join(folder, 'Microsoft/Edge/Application/msedge.exe'),
      ]);
  }
  return ['/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge'];
}

const macExecutable = (name: string): string => `${name}.app/Contents/MacOS/${name}`;

/** Each is `chromium-REVISION/chrome-PLATFORM/EXECUTABLE`; the newest comes first. */
function playwrightDownloads(): string[] {
  const executables = [
    'chrome',
    'chrome.exe',
    ...['Chromium', 'Google Chrome for Testing'].map(macExecutable),
  ];
  return subfolders(process.env.PLAYWRIGHT_BROWSERS_PATH ?? join(cacheFolder(), 'ms-playwright'))
    .filter((folder) => /^chromium-\d+$/.test(basename(folder)))
    .reverse()
    .flatMap(subfolders)
    .flatMap((folder) => executables.map((name) => join(folder, name)));
}

function cacheFolder(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library/Caches');
  if (process.platform === 'win32') return process.env.LOCALAPPDATA ?? join(homedir(), 'AppData/Local');
  return process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache');
}

function libraryFolders(browser: string): string[] {
  const folder = dirname(realpathSync(browser));
  if (process.platform === 'darwin') {
    return subfolders(join(folder, '../Frameworks')).map((framework) => join(framework, 'Libraries'));
  }
  // Windows keeps the libraries in a folder named after the version.
  if (process.platform === 'win32') return [folder, ...subfolders(folder).reverse()];
  // A Linux distribution puts a launcher script in bin, and the browser itself in lib.
  const packaged = ['lib/chromium', 'lib/chromium-browser', 'lib64/chromium', 'lib64/chromium-browser'];
  return [folder, ...packaged.map((name) => join(folder, '..', name))];
}

function subfolders(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(folder, entry.name))
    .sort();
}
