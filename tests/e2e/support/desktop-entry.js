// Starts the built shell with its window blank until `loadStudio()`, so that the fixture's scripts are in the
// studio's first load. That load alone recovers unsaved work, and may object to a reload.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BrowserWindow } from 'electron';
import { DIST } from '../../../build/paths.js';

const { loadURL } = BrowserWindow.prototype;
BrowserWindow.prototype.loadURL = function (url) {
  const blank = loadURL.call(this, 'about:blank');
  globalThis.loadStudio = () => blank.then(() => loadURL.call(this, url));
  return blank;
};

await import(pathToFileURL(join(DIST, 'shell/main.js')).href);
